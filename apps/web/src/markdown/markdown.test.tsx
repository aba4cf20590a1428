import { render, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { Markdown } from "./markdown.tsx";

const draw = (text) => render(<Markdown text={text} />).container;

test.each([
  "<script>alert(1)</script>",
  '<img src="https://example.test/x.png" onerror="alert(1)">',
  'Text with <iframe src="https://example.test"></iframe> inside',
  "<style>body { display: none }</style>",
])("raw HTML stays text: %s", (text) => {
  const page = draw(text);
  expect(page.querySelector("script, img, iframe, style")).toBeNull();
  expect(page.textContent).toBe(text);
});

test("only http and https addresses become links, and an image is a link too", () => {
  const page = draw(
    "[a](javascript:alert(1)) [b](file:///etc/hosts) [c](/api/x) [d](JaVa&#115;cript:x) ![e](data:image/png;base64,AA) " +
      "[f](https://example.test/?a=1&amp;b=2) ![g](https://example.test/p.png)",
  );
  const links = screen.getAllByRole("link").map((link) => [link.textContent, link.href, link.target]);
  expect(links).toEqual([
    ["f", "https://example.test/?a=1&b=2", "_blank"],
    ["Image: g", "https://example.test/p.png", "_blank"],
  ]);
  expect(page.querySelector("img")).toBeNull();
});

test("entities are read once in text and never in code", () => {
  expect(draw("a &lt; b &amp;lt; &#65; `&lt; <i>` \\* x < y & z").textContent).toBe(
    "a < b &lt; A &lt; <i> * x < y & z",
  );
});

test("text in lists, quotes and tables keeps its words and loses its markers", () => {
  const page = draw("- [x] done\n  more\n- **b** c\n\n> q\n> r\n\n| h |\n|---|\n| a \\| b |");
  const texts = [...page.querySelectorAll("li, blockquote, td")].map((element) => element.textContent);
  expect(texts).toEqual(["done\nmore", "b c", "q\nr", "a | b"]);
});

test("code is highlighted once its fence closes, and earlier blocks are left alone", async () => {
  const start = "```js\nlet a\n```\n\n```js\nconst b";
  const { container, rerender } = render(<Markdown text={start} streaming />);
  const keywords = () => [...container.querySelectorAll(".hljs-keyword")];
  await waitFor(() => expect(keywords().map((each) => each.textContent)).toEqual(["let"]));
  const [first] = keywords();
  rerender(<Markdown text={`${start}\n\`\`\``} streaming />);
  await waitFor(() => expect(keywords()).toHaveLength(2));
  expect(keywords()[0]).toBe(first);
});

test("as text streams, only the last block changes on the page", () => {
  const start = "# Title\n\n- one\n- two\n\nGrowing";
  const { container, rerender } = render(<Markdown text={start} streaming />);
  const changes = new MutationObserver(() => {});
  changes.observe(container, { subtree: true, childList: true, characterData: true, attributes: true });
  rerender(<Markdown text={`${start} longer`} streaming />);
  expect(changes.takeRecords().map(({ target }) => target.textContent)).toEqual(["Growing longer"]);
});

test("a language named like an object's own key is shown as plain code", async () => {
  const page = draw("```constructor\nx\n```\n```__proto__\ny\n```\n```js\nlet z\n```");
  await waitFor(() => expect(page.querySelector(".hljs-keyword")).not.toBeNull());
  expect([...page.querySelectorAll("pre")].map((each) => each.textContent)).toEqual(["x", "y", "let z"]);
});
