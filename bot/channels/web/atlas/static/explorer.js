/* The whole interface: its state, and what each action does to it. */
import { Filters } from "./filters.js";
import { Panel } from "./panel.js";
import { counted, explain } from "./parts.js";
import { Plot } from "./plot.js";
import { searchBox } from "./search.js";
import { Topics } from "./topics.js";

/* Asks until the map is prepared. `waiting` hears once that this is taking a while. */
export async function patiently(ask, waiting) {
  for (let tries = 0; ; tries += 1) {
    const answer = await ask();
    if (!answer?.preparing) return answer;
    if (tries === 2) waiting();
    await new Promise((resume) => setTimeout(resume, Math.min(100 * 2 ** tries, 1500)));
  }
}

export const PREPARING = "The map is being prepared. It will appear here by itself.";

export class Explorer {
  tab = "recommended";
  ranking = "byway";
  place = {};
  queue = Promise.resolve();

  /* `plain` leaves out the map, the topic bars and all filters but Access. `chat` is the chat's address, if it shares this learner. */
  constructor({ call, chat, plain = false, clicked = () => {}, changed = () => {} }) {
    Object.assign(this, { call, chat, plain, clicked, changed });
    this.filters = new Filters(() => this.act("filter", () => this.load()), plain);
    this.topics = new Topics(this);
    this.panel = new Panel(this);
    this.plot = new Plot(this);
    this.search = searchBox(this);
    this.skip = button("skip", () => this.view && this.panel.focus(), "Skip to the list");
    this.status = h("p.unseen", { role: "status" });
    this.alert = h("p.alert", { role: "alert" });
    this.notice = h("div.notice", {}, "Loading…");
    this.node = h(plain ? "main.explorer.plain" : "main.explorer", {}, this.status, this.alert, this.notice);
    this.panel.node.addEventListener("keydown", (event) => event.key === "Escape" && this.details && this.back());
    const wide = matchMedia("(min-width: 70em)");
    (wide.onchange = () => (this.topics.fold.open = this.filters.node.open = wide.matches))();
  }

  start() {
    return this.act(null, () => this.load());
  }

  refresh() {
    return this.view && this.start();
  }

  say(text) {
    this.status.replaceChildren(h("span", {}, text));
  }

  /* Null, with the reason on show, if it fails. */
  async ask(path, body) {
    const request = { filters: this.filters.values, ranking: this.ranking, ...body };
    const waiting = () => (this.view ? this.alert.replaceChildren(PREPARING) : this.say((this.notice.textContent = PREPARING)));
    try {
      const answer = await patiently(() => this.call(path, request), waiting);
      this.alert.replaceChildren();
      return answer;
    } catch (error) {
      this.alert.replaceChildren(explain(error));
      if (!this.view) this.notice.replaceChildren(button("button", () => this.start(), "Try again"));
      return null;
    }
  }

  /* Actions run in turn, so that a late answer never covers a newer one. */
  act(element, work) {
    if (element) this.clicked(element);
    return (this.queue = this.queue.then(work).catch(reportError));
  }

  async load(path = "view", body = {}, said = "") {
    const view = await this.ask(path, body);
    if (!view) return;
    if (!this.plain && view.points !== this.plot.points?.key) {
      const points = await this.ask("points");
      if (!points) return;
      this.plot.load(points);
    }
    this.view = view;
    if (path === "view") await this.reload();
    if (this.notice.isConnected) {
      this.notice.replaceWith(this.topics.node, this.panel.node);
      if (this.plain) this.topics.node.prepend(this.filters.node);
      else this.topics.node.after(h("section.stage", { "aria-label": "Map" }, this.filters.node, this.plot.node));
    }
    this.filters.show(view);
    this.topics.draw();
    this.draw();
    this.changed(view);
    this.say(said ? `${said} Recommendations updated.` : `${counted(view.total)} shown.`);
  }

  /* What the panel holds, under filters or needs that may have changed. */
  async reload() {
    const none = { cards: [], total: 0 };
    if (this.tab === "browse") this.listing = (await this.ask("browse", (this.place = { ...this.place, start: 0 }))) ?? none;
    if (this.tab === "found") this.listing = (await this.ask("search", { text: this.query })) ?? none;
    this.details &&= await this.ask("details", { row: this.details.card.row });
  }

  draw() {
    this.panel.draw();
    if (!this.plain) this.plot.show(this.view, ["browse", "found"].includes(this.tab) ? this.listing.cards : [], this.details?.card);
  }

  likes(row) {
    return this.view.liked.some((card) => card.row === row);
  }

  like({ row, item }, wanted) {
    const said = `${wanted ? "Liked" : "Removed"} ${item.title}.`;
    this.act("like", () => this.load("mark", { row, act: wanted ? "like" : "unlike" }, said));
  }

  toggle(word) {
    const held = this.view.interests.find((each) => each.toLowerCase() === word);
    this.choose(held ?? word, !held);
  }

  choose(words, wanted) {
    this.act("keyword", () => {
      Object.assign(this, { tab: "recommended", details: null });
      return this.load("interest", { words, wanted }, `${wanted ? "Added" : "Removed"} ${words}.`);
    });
  }

  rankBy(ranking) {
    this.ranking = ranking;
    this.start();
  }

  turnTo(tab) {
    if (tab === "browse") return this.browse(this.place);
    this.act("list", () => {
      this.tab = tab;
      this.draw();
    });
  }

  browse(place, focus) {
    this.act("department", async () => this.list(await this.ask("browse", place), { tab: "browse", place }, focus));
  }

  find(query) {
    this.act("search", async () => this.list(await this.ask("search", { text: query }), { tab: "found", query }, true));
  }

  list(listing, state, focus) {
    if (!listing || !this.view) return;
    Object.assign(this, { listing, details: null, ...state });
    this.draw();
    this.say(`${counted(listing.total)} listed.`);
    if (focus) this.panel.focus();
  }

  open(row, element) {
    this.act(element, async () => {
      const details = await this.ask("details", { row });
      if (!details || !this.view) return;
      if (element !== "panel") this.origin = { element, row };
      this.details = details;
      this.draw();
      if (!this.plain) this.plot.reveal(details.card.place);
      this.panel.node.scrollTop = 0;
      this.panel.focus();
      // It is only a hint of taste: looking must go on even where it cannot be noted.
      await this.call("mark", { row, act: "open" }).catch(() => {});
    });
  }

  back() {
    this.act("panel", () => {
      this.details = null;
      this.draw();
      if (this.origin.element === "map") this.plot.canvas.focus();
      else this.panel.focus(`open ${this.origin.row}`);
    });
  }
}
