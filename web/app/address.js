// The browser's address and its Back button.
//
// Away from the title there is one more entry in the history, so that Back comes to the game.

const IN_THE_GAME = "in the game";

export class Address {
  /** Whether the link in the address has been handed to the game. */
  #hasOpened = false;
  /** Whether the history is going back at this page's own request. */
  #isUnwinding = false;
  #screen = { canGoBack: false, hasOffer: false, party: "" };
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Opens the link that the page came with, and follows the address from then on. */
  listen() {
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("popstate", () => {
      // Following a link within the page counts as a move in the history too.
      if (location.hash.length > 1) return void (this.#hasOpened = false);
      const wasAsked = this.#isUnwinding;
      this.#isUnwinding = false;
      if (!wasAsked) this.#game.tell((session) => session.goBack());
      this.follow(this.#screen);
    });
    this.#openLink();
  }

  #openLink() {
    const { hash } = location;
    if (hash.length <= 1) return;
    this.#hasOpened = true;
    this.#game.tell((session) => session.openLink(hash));
    this.follow(this.#screen);
  }

  /**
   * A link stays in the address while it is on offer, so that it can be handed to another browser.
   * A party's stays for as long as the player is there, so that a reload comes back to it.
   * @param {{ canGoBack: boolean, hasOffer: boolean, party: string }} screen
   */
  follow(screen) {
    this.#screen = screen;
    if (this.#isUnwinding || (location.hash.length > 1 && !this.#hasOpened)) return;
    const bare = location.pathname + location.search;
    const hash = screen.party || (screen.hasOffer ? location.hash : "");
    const hasEntry = history.state === IN_THE_GAME;
    if (screen.canGoBack && !hasEntry) {
      history.replaceState(null, "", bare);
      history.pushState(IN_THE_GAME, "", bare + hash);
      return;
    }
    if (location.hash !== hash) history.replaceState(history.state, "", bare + hash);
    if (!screen.canGoBack && hasEntry) {
      this.#isUnwinding = true;
      history.back();
    }
  }
}
