/** Returns a function that sets the document's title, or gives back the one from before when passed undefined. */
export function createTitleSetter(): (title: string | undefined) => void {
  let held: { wanted: string; shown: string; before: string } | undefined;
  return (title) => {
    if (title === held?.wanted) return;
    // A title that the app has set in the meantime is the one to go back to.
    const before = held?.shown === document.title ? held.before : document.title;
    document.title = title ?? before;
    held = title === undefined ? undefined : { wanted: title, shown: document.title, before };
  };
}
