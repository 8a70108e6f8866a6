'use client';
import * as React from 'react';

/** React 18 has no `Activity`, and bundlers reject a missing export that is named outright. */
export const Activity = /* @__PURE__ */ Reflect.get(React, 'Activity') as typeof React.Activity | undefined;
