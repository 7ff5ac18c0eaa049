// Help lines that can be tapped.
import { $, html } from "./dom.js";

let countries = {};

export function setUpHelp(setup) {
  if (Object.keys(countries).length) return;
  countries = setup.countries;
  const options = Object.entries(countries).map(([code, { name }]) =>
    html("option", { value: code }, name.replace(/^the /, "")));
  $("country").replaceChildren(...options, html("option", { value: "" }, "Somewhere else"));
  chooseCountry(setup.country ?? "");
}

// Returns a code, "" for "Somewhere else", or undefined before the countries have loaded.
export const getSelectedCountry = () => (Object.keys(countries).length ? $("country").value : undefined);

export function chooseCountry(code) {
  $("country").value = code;
  for (const list of [$("help-lines"), $("urgent")]) list.replaceChildren(...lines(countries[code]));
}

function lines(country) {
  if (!country) {
    return [
      html("li", {}, "If you're in danger, call your local emergency number."),
      item("https://findahelpline.com", "Find a help line", "findahelpline.com"),
    ];
  }
  return [
    phone(country.emergency, `Emergency, in ${country.name}`),
    phone(country.crisis, "Crisis line"),
    ...(country.abuse ? [phone(country.abuse)] : []),
  ];
}

// A line is written as it is spoken: "Samaritans on 116 123", or just the number.
function phone(line, unnamed) {
  const [, name = unnamed, number] = line.match(/^(?:(?:the )?(.*) on )?([\d ]+)$/);
  return item(`tel:${number.replaceAll(" ", "")}`, name[0].toUpperCase() + name.slice(1), number);
}

const item = (href, name, number) =>
  html("li", {}, html("a", { href, rel: "noreferrer", ...(href.startsWith("http") && { target: "_blank" }) },
    html("span", {}, name), html("b", {}, number)));

$("country").onchange = () => chooseCountry($("country").value);
$("open-help").onclick = () => $("help").showModal();
chooseCountry("");
