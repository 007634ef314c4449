/* The bar of filters. Each option's value is the JSON that it adds to a request. */
import { capital, select } from "./parts.js";

const each = (name, values) => values.map((value) => [{ [name]: value }, capital(value)]);
const GENERAL = {
  Level: each("level", ["beginner", "intermediate", "advanced"]),
  Length: [1, 3, 10, 40].map((hours) => [{ max_hours: hours }, `Up to ${hours} h`]),
  Format: each("format", ["video", "text", "audio", "interactive"]),
  Price: [[{ free: true }, "Free"]],
  Access: Object.entries({
    screen_reader: "Screen reader", low_vision: "Large text", captions: "Captions", transcript: "Transcripts",
    sign_language: "Sign language", keyboard_only: "Keyboard only", no_flashing: "No flashing",
    easy_read: "Easy reading", colour_blind: "Colour-blind",
  }).map(([need, label]) => [{ need }, label]),
};
const TIMETABLED = {
  Term: each("term", ["spring", "summer", "autumn", "winter"]),
  Time: [
    ...[9, 10, 12, 17].map((hour) => [{ not_before: hour * 60 }, `From ${hour}:00`]),
    ...[12, 15, 17].map((hour) => [{ not_after: hour * 60 }, `Until ${hour}:00`]),
  ],
  Credits: [
    ...[1, 2, 3, 4, 5, 6, 10, 15, 20].map((count) => [{ min_credits: count, max_credits: count }, `${count}`]),
    ...[3, 5, 10].map((count) => [{ min_credits: count }, `${count} or more`]),
  ],
};

export class Filters {
  /* `plain` keeps Access alone: without it, a participant with a need could not use the list. */
  constructor(changed, plain) {
    const fields = (group) => Object.entries(group).map(([label, options]) =>
      select(label, [["", "Any"], ...options.map(([value, text]) => [JSON.stringify(value), text])], changed));
    this.timetabled = fields(plain ? {} : TIMETABLED);
    const clear = () => {
      for (const field of this.node.querySelectorAll("select")) field.value = "";
      changed();
    };
    const general = fields(plain ? { Access: GENERAL.Access } : GENERAL);
    const bar = h("div.bar", {}, general, this.timetabled, button("quiet", clear, "Clear", "Clear filters"));
    this.node = h("details.filters.fold", {}, h("summary", {}, "Filters"), bar);
  }

  get values() {
    return Object.assign({}, ...[...this.node.querySelectorAll("select")].map(({ value }) => JSON.parse(value || "{}")));
  }

  show({ timetabled }) {
    for (const field of this.timetabled) field.hidden = !timetabled;
  }
}
