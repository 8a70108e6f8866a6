import { defineScreen, type ScreenProps } from 'react-screen-stack';
import { useComments } from '../data/messages.ts';
import { Avatar, Composer } from '../ui/parts.tsx';

export const Comments = defineScreen(
  function Comments({ id }: ScreenProps<{ id: number }>) {
    const [comments, addComment] = useComments(id);
    return (
      <div className="comments">
        {/* Focus starts here, so that the keyboard stays down until the field is tapped. */}
        <h2 tabIndex={-1} data-autofocus>
          Comments
        </h2>
        <ul className="column">
          {comments
            .map(({ author, text }, index) => (
              <li key={index} className="row">
                <Avatar name={author} />
                <p>
                  <small>{author}</small>
                  {text}
                </p>
              </li>
            ))
            .toReversed()}
        </ul>
        <Composer label="Add a comment" onSend={addComment} />
      </div>
    );
  },
  { name: 'Comments', presentation: 'sheet', snapPoints: [0.55, 0.92] },
);
