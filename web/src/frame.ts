/** Another page has put the app in a frame. That page could lure clicks, so here the app only plays. */
export const isFramed = window.top !== window;
