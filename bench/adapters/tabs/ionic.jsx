// Ionic's tabs with no router, which leaves them the least to do.
import { IonApp, IonLabel, IonTab, IonTabBar, IonTabButton, IonTabs, setupIonicReact } from '@ionic/react';
import '@ionic/react/css/core.css';
import { Screen } from '../../page/fixture.jsx';

setupIonicReact({ animated: false });

const TABS = ['first', 'second'];
const select = (tab) => () => document.querySelector('ion-tabs').select(tab);

const App = () => (
  <IonApp>
    <IonTabs>
      {TABS.map((tab, level) => (
        <IonTab key={tab} tab={tab}>
          <Screen level={level} onOpen={select('second')} onClose={select('first')} />
        </IonTab>
      ))}
      <IonTabBar slot="bottom">
        {TABS.map((tab) => (
          <IonTabButton key={tab} tab={tab}>
            <IonLabel>{tab}</IonLabel>
          </IonTabButton>
        ))}
      </IonTabBar>
    </IonTabs>
  </IonApp>
);

export default { App };
