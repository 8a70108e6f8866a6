// The app's bundler replaces `process.env.NODE_ENV`. Nothing else of `process` exists in a browser.
declare const process: { readonly env: { readonly NODE_ENV?: string } };
