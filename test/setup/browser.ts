import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

// Not an act() environment: real input and real frames drive React here, as they do in an app.
afterEach(cleanup);
