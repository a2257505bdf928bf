/* The build makes a builder's page for each game, and says there which one it is. */
export const { game: NAME, title: TITLE, variant: VARIANT } = document.body.dataset as Record<string, string>;
export const TAG = `${NAME}-game`;
