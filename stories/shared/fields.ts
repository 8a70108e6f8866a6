/** Spread into a text field that needs an answer. `required` alone accepts a few spaces. */
export const filledIn = { required: true, pattern: '.*\\S.*', title: 'Type more than spaces.' };
