// What both reports are built from. Users' text reaches the page only as text nodes and attribute values. No part
// makes an element for each op: tables show a page of rows, and charts a value for each column of pixels.
// document.c defines `report` before this.

const main = document.querySelector("main");
const header = document.querySelector("header");

// Control characters, and those that reorder a line, are spelled out.
function visible(text) {
    return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (c) => `\\x${c.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

function fill(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes))
        node.setAttribute(name, value);
    for (const child of children.flat())
        if (child || child === 0)
            node.append(child instanceof Node ? child : visible(String(child)));
    return node;
}

function html(tag, attributes, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
    return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function note(text) {
    return html("p", { class: "note" }, text);
}

function section(id, title, ...children) {
    main.append(html("section", { id }, html("h2", {}, title), ...children));
}

function facts(pairs) {
    return html("dl", {}, pairs.map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value))));
}

function place(location) {
    return !location ? "" : (location.file ?? "") + (location.line ? `:${location.line}:${location.column}` : "");
}

// Without the folders, which would crowd a table.
function shortPlace(location) {
    return place(location).replace(/^.*\//s, "");
}

// What loc() says: "layers.3.mlp.down_proj, model.py:212".
function modelPlace(location) {
    const model = location?.model;
    return [model?.name, model?.file && `${model.file.replace(/^.*\//s, "")}:${model.line}`].filter(Boolean).join(", ");
}

function typeText(tensor) {
    return tensor ? [...tensor.shape, tensor.dtype].join("x") : "";
}

function count(number) {
    return number.toLocaleString("en-US");
}

function bytes(size) {
    const unit = size < 1024 ? 0 : Math.floor(Math.log2(size) / 10);
    return `${Number((size / 1024 ** unit).toPrecision(size / 1024 ** unit < 1000 ? 3 : 4))} ${["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][unit]}`;
}

function duration(ns) {
    const unit = Math.abs(ns) < 999.5 ? 0 : Math.min(3, Math.floor(Math.log10(Math.abs(ns) / 0.9995) / 3));
    return `${Number((ns / 1000 ** unit).toPrecision(3))} ${["ns", "\u00b5s", "ms", "s"][unit]}`;
}

function largest(numbers) {
    return numbers.reduce((a, b) => Math.max(a, b), 0);
}

// A column has a title and value(row). It may have a class, show(value) to spell the value, order(row) to sort by
// instead, and share(row) for a bar.
function cellText(column, row) {
    const value = column.value(row);
    return value === null ? "" : column.show ? column.show(value) : String(value);
}

function tableRow(columns, row, rowClass) {
    return html("tr", { class: rowClass?.(row) ?? "" }, columns.map((column) => {
        const text = cellText(column, row);
        const content = !column.share ? text :
            [html("span", { class: "share", style: `width: ${90 * column.share(row)}px` }), html("span", { class: "amount" }, text)];
        return html("td", { class: `${column.class ?? ""} ${/\S{48}/.test(text) ? "long" : ""}` }, content);
    }));
}

// Empty cells go last in either direction.
function sortedBy(rows, column, direction) {
    const keyed = rows.map((row) => [column.order ? column.order(row) : column.value(row), row]);
    keyed.sort(([a], [b]) => a === b ? 0 : a === null ? 1 : b === null ? -1 : a < b ? -direction : direction);
    return keyed.map(([, row]) => row);
}

// Sorts by a click on a title. With `filters`, or more than a page of rows, it keeps the rows that hold every word typed.
// Rows that pass `folded.test` are shown only once the box called `folded.title` is ticked.
function table(columns, rows, { pageSize = 50, filters = false, rowClass, folded } = {}) {
    const body = html("tbody", {}), position = html("span", { class: "note" });
    const filter = html("input", { type: "search", placeholder: "Filter", "aria-label": "Filter" });
    const previous = html("button", {}, "Previous"), next = html("button", {}, "Next");
    const unfold = html("input", { type: "checkbox" }), texts = new Map();
    let sorted = rows, shown = rows, start = 0;

    function turnTo(first) {
        start = first;
        const page = shown.slice(start, start + pageSize);
        body.replaceChildren(...page.map((row) => tableRow(columns, row, rowClass)));
        position.textContent = page.length ? `${count(start + 1)}\u2013${count(start + page.length)} of ${count(shown.length)}` : "No rows";
        previous.disabled = start === 0;
        next.disabled = start + pageSize >= shown.length;
    }

    function textOf(row) {
        if (!texts.has(row))
            texts.set(row, columns.map((column) => cellText(column, row)).join(" ").toLowerCase());
        return texts.get(row);
    }

    function refresh() {
        const words = filter.value.toLowerCase().split(" ").filter(Boolean);
        shown = sorted.filter((row) => (unfold.checked || !folded?.test(row)) && words.every((word) => textOf(row).includes(word)));
        turnTo(0);
    }

    const titles = columns.map((column) => {
        const isNumber = column.class === "number";
        const title = html("th", { class: isNumber ? "number" : "" }, html("button", {}, column.title));
        title.onclick = () => {
            const before = title.getAttribute("aria-sort");
            const descends = before ? before === "ascending" : isNumber;
            titles.forEach((other) => other.removeAttribute("aria-sort"));
            title.setAttribute("aria-sort", descends ? "descending" : "ascending");
            sorted = sortedBy(rows, column, descends ? -1 : 1);
            refresh();
        };
        return title;
    });
    filter.oninput = unfold.onchange = refresh;
    previous.onclick = () => turnTo(start - pageSize);
    next.onclick = () => turnTo(start + pageSize);
    refresh();
    return html("div", {},
        (filters || rows.length > pageSize) && html("div", { class: "controls" },
            filter, folded && html("label", {}, unfold, folded.title), position, previous, next),
        html("div", { class: "scroll" }, html("table", {}, html("thead", {}, html("tr", {}, titles)), body)));
}

// An op's place in the model says more than the name of the MLIR file, which is the same for all.
function placeColumn(locationOf) {
    const text = (location) => modelPlace(location) ? `${modelPlace(location)} (line\u00a0${location.line})` : shortPlace(location);
    return { title: "Place", class: "code", value: (row) => text(locationOf(row)), order: (row) => locationOf(row)?.line ?? null };
}

// An axis gives its labelled ticks, and the share of the chart's height that a value takes.
function linearAxis(top, label) {
    return { share: (value) => value / top, ticks: [0, 1, 2, 3, 4].map((i) => [top * i / 4, label(top * i / 4)]) };
}

function decadeAxis(lowest, highest) {
    const step = Math.ceil((highest - lowest) / 6), ticks = [];
    for (let power = highest; power >= lowest; power -= step)
        ticks.push([10 ** power, Math.abs(power) < 4 ? String(Number(`1e${power}`)) : `1e${power}`]);
    return { share: (value) => (Math.log10(value) - lowest) / (highest - lowest), ticks };
}

// Round positions among `length` items.
function countingTicks(length) {
    const decade = 10 ** Math.max(0, Math.floor(Math.log10(length / 8)));
    const step = [1, 2, 5, 10].map((factor) => factor * decade).find((candidate) => length / candidate <= 8);
    return Array.from({ length: Math.ceil(length / step) }, (_, i) => [i * step, count(i * step)]);
}

// Cuts the values into at most `limit` runs, each with the index of its largest, so that no peak is lost.
function peaks(values, limit) {
    const runCount = Math.min(limit, values.length);
    return Array.from({ length: runCount }, (_, run) => {
        const begin = Math.floor(run * values.length / runCount), end = Math.floor((run + 1) * values.length / runCount);
        let peak = begin;
        for (let i = begin; i < end; i++)
            peak = values[i] > values[peak] ? i : peak;
        return { begin, end, peak };
    });
}

// Each series has values and a class: "line" for steps, or any other for bars. `describe` tells of the item under the
// pointer, and `mark` is the [index, label] of one to point out.
function chart({ series, axis, describe, caption, mark, xTicks, width = 1120, height = 200 }) {
    const length = series[0].values.length, left = 66, right = width - 24, top = 10, bottom = height - 22;
    const x = (index) => left + (right - left) * index / length;
    const y = (value) => bottom - (bottom - top) * Math.max(0, Math.min(1, axis.share(value)));
    const upright = (index, name) => svg("line", { class: name, x1: x(index + 0.5), x2: x(index + 0.5), y1: top, y2: bottom });

    function draw({ values, class: name }) {
        const runs = peaks(values, right - left);
        if (name === "line") {
            const steps = runs.map(({ end, peak }) => `V${y(values[peak])}H${x(end)}`).join("");
            return [svg("path", { class: "area", d: `M${left},${bottom}${steps}V${bottom}Z` }),
                    svg("path", { class: name, d: `M${left},${y(values[runs[0].peak])}${steps}` })];
        }
        const gap = Math.max(0, (x(1) - left - 14) / 2, runs.length < length ? 0 : (x(1) - left) * 0.08);
        const bars = runs.map(({ begin, end, peak }) => `M${x(begin) + gap},${bottom}V${y(values[peak])}H${x(end) - gap}V${bottom}Z`);
        return svg("path", { class: name, d: bars.join("") });
    }

    const drawing = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption },
        axis.ticks.flatMap(([value, label]) => [
            svg("line", { class: "grid", x1: left, x2: right, y1: y(value), y2: y(value) }),
            svg("text", { x: left - 8, y: y(value) + 4, "text-anchor": "end" }, label)]),
        (xTicks ?? countingTicks(length)).map(([index, label]) =>
            svg("text", { x: x(index + 0.5), y: height - 6, "text-anchor": "middle" }, label)),
        series.flatMap(draw));
    if (mark) {
        const isLate = mark[0] > length / 2;
        drawing.append(upright(mark[0], "mark"), svg("text", {
            class: "mark", x: x(mark[0] + 0.5) + (isLate ? -6 : 6), y: top + 13, "text-anchor": isLate ? "end" : "start",
        }, mark[1]));
    }

    const reading = html("figcaption", { class: "reading" }, caption), runs = peaks(series[0].values, right - left);
    let cursor = null;
    drawing.onpointermove = (event) => {
        const box = drawing.getBoundingClientRect();
        const share = ((event.clientX - box.left) * width / box.width - left) / (right - left);
        const { peak } = runs[Math.max(0, Math.min(runs.length - 1, Math.floor(share * runs.length)))];
        cursor?.remove();
        drawing.append(cursor = upright(peak, "cursor"));
        reading.textContent = visible(describe(peak));
    };
    drawing.onpointerleave = () => {
        cursor?.remove();
        reading.textContent = visible(caption);
    };
    return html("figure", {}, drawing, reading);
}
