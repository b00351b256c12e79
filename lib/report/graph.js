// Draws a few values of a program from left to right. Each has a column, the indices of its sources, how many sources
// and users it has in all, a state, four lines of text, a share for its bar and a description.

const BOX = { width: 148, height: 72, letters: 20 }, GAP = { across: 42, down: 14, lane: 6 };

// An edge that passes a column takes a lane in it, as a box would, so that it crosses none. One source's edges share it.
function slotsOf(values) {
    const slots = values.map((value) => ({ value, column: value.column, height: BOX.height, before: [], after: [] }));
    const lanes = new Map();
    const link = (from, to, source) => {
        if (from.after.includes(to))
            return;
        from.after.push(to);
        to.before.push(from);
        from.source = source;
    };
    values.forEach((value, index) => value.sources.filter((source) => values[source].column < value.column).forEach((source) => {
        let from = slots[source];
        for (let column = from.column + 1; column < value.column; column++) {
            const key = `${source} ${column}`;
            if (!lanes.has(key))
                lanes.set(key, { column, height: GAP.lane, before: [], after: [] });
            link(from, lanes.get(key), values[source]);
            from = lanes.get(key);
        }
        link(from, slots[index], values[source]);
    }));
    return [...slots, ...lanes.values()];
}

// Puts each slot as near to the middle of its neighbours as the others in its column allow.
function settle(column, neighboursOf) {
    for (const slot of column) {
        const neighbours = neighboursOf(slot);
        slot.wish = neighbours.length ? neighbours.reduce((sum, { y }) => sum + y, 0) / neighbours.length : slot.y;
    }
    column.sort((a, b) => a.wish - b.wish);
    let free = -Infinity;
    for (const slot of column) {
        slot.y = Math.max(slot.wish, free + slot.height / 2);
        free = slot.y + slot.height / 2 + GAP.down;
    }
    const drift = column.reduce((sum, slot) => sum + slot.y - slot.wish, 0) / column.length;
    column.forEach((slot) => slot.y -= drift);
}

function arrange(slots) {
    const numbers = [...new Set(slots.map((slot) => slot.column))].sort((a, b) => a - b);
    const columns = numbers.map((number) => slots.filter((slot) => slot.column === number));
    columns.forEach((column, i) => column.forEach((slot) => Object.assign(slot, { x: GAP.across / 2 + i * (BOX.width + GAP.across), y: 0 })));
    for (let round = 0; round < 4; round++) {
        columns.forEach((column) => settle(column, (slot) => slot.before));
        columns.slice().reverse().forEach((column) => settle(column, (slot) => slot.after));
    }
    const top = Math.min(...slots.map((slot) => slot.y - slot.height / 2)) - GAP.lane;
    slots.forEach((slot) => slot.y -= top);
    return { width: columns.length * (BOX.width + GAP.across), height: largest(slots.map((slot) => slot.y + slot.height / 2)) + GAP.lane };
}

function edgesFrom(slot) {
    const right = slot.x + BOX.width, state = slot.source?.state.includes("wrong") ? "edge wrong" : "edge";
    return slot.after.map((to) => {
        const middle = (right + to.x) / 2, head = to.value ? "m-6,-4l6,4l-6,4" : `H${to.x + BOX.width}`;
        return svg("path", { class: state, d: `M${right},${slot.y}C${middle},${slot.y} ${middle - 6},${to.y} ${to.x - 6},${to.y}h6${head}` });
    });
}

// Long names differ at their ends, and long ops and types at their starts.
function clipped(text, keepsEnd) {
    const letters = [...visible(text)], room = BOX.letters - (keepsEnd ? 2 : 0);
    return letters.length <= room ? letters.join("") : keepsEnd ? `\u2026${letters.slice(1 - room).join("")}` : `${letters.slice(0, room - 1).join("")}\u2026`;
}

function drawValue({ value, x, y }, drawn) {
    const stub = (from) => svg("path", { class: "edge more", d: `M${from},${BOX.height - 8}h${GAP.across / 2 - 4}` });
    return svg("g", { class: `value ${value.state}`, transform: `translate(${x},${y - BOX.height / 2})` },
        drawn.sources < value.source_count && stub(4 - GAP.across / 2),
        drawn.users < value.user_count && stub(BOX.width),
        svg("rect", { class: "box", width: BOX.width, height: BOX.height, rx: 6 }),
        value.share > 0 && svg("rect", { class: "meter", x: 88, y: 57, width: 52 * Math.min(1, value.share), height: 7, rx: 2 }),
        value.lines.map((line, i) => svg("text", { class: ["name", "op", "type", "amiss"][i], x: 8, y: 17 + 15.6 * i }, clipped(line, !i))));
}

function drawGraph(values, caption) {
    const slots = slotsOf(values), { width, height } = arrange(slots);
    const reading = html("figcaption", { class: "reading" }, caption);
    const boxes = values.map((value, index) => {
        const box = drawValue(slots[index], {
            sources: value.sources.filter((source) => values[source].column < value.column).length,
            users: values.filter((user) => user.column > value.column && user.sources.includes(index)).length,
        });
        box.onpointerenter = () => reading.textContent = visible(value.description);
        box.onpointerleave = () => reading.textContent = caption;
        return box;
    });
    const drawing = svg("svg", {
        class: "graph", viewBox: `0 0 ${width} ${height}`, style: `max-width: ${width}px; min-width: ${0.7 * width}px`, role: "img", "aria-label": caption,
    }, slots.flatMap(edgesFrom), boxes);
    return html("figure", {}, html("div", { class: "scroll" }, drawing), reading);
}
