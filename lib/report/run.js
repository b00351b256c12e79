// The page of tt-run: the verdict, where the time goes, memory over time and by address, what is live at the peak, padding, and every op.

const MEMORY_TITLES = { dram: "DRAM", l1: "L1", l1_small: "L1 small", trace: "Trace region" };
const memories = report.memories.filter((memory) => memory.peak > 0 || (report.buffers.length && ["dram", "l1"].includes(memory.name)));
const usedMemories = memories.filter((memory) => memory.peak > 0);
const faults = new Map(report.messages.filter((message) => message.severity !== "note").map((message) => [message.step, message]));
const stop = report.messages.find((message) => message.severity === "error");
report.steps.forEach((step, number) => step.number = number);
const margin = (step) => step.scratch_room - step.scratch;
const tightest = report.steps.reduce((best, step) => step.scratch && (!best || margin(step) < margin(best)) ? step : best, null);

function percent(share) {
    return share > 0 && share < 0.001 ? "<0.1%" : `${Number((100 * share).toFixed(1))}%`;
}

function placement(tensor) {
    return tensor?.layout ? [tensor.layout, tensor.memory, tensor.sharding].filter(Boolean).join(", ") : "";
}

function stepTitle(step) {
    return step?.op ?? "arguments";
}

// A weight goes by its name in the model, and what lives only inside an op by its purpose.
function bufferName(buffer) {
    return buffer.kind !== "tensor" ? `(${buffer.purpose})` : buffer.label ?? buffer.tensor?.name ?? null;
}

function messageLine(message) {
    const start = message.location ? `${shortPlace(message.location)}: ` : "";
    return html("div", {}, start, html("b", { class: message.severity === "note" ? "" : message.severity }, `${message.severity}: `),
        message.text, message.kind && message.severity !== "note" && ` [${message.kind}]`);
}

function showVerdict() {
    // With --lenient there may be thousands of warnings, which must not bury the error.
    const isCrowded = report.messages.length > 12;
    const first = isCrowded && stop ? report.messages.indexOf(stop) : 0;
    header.append(html("pre", {}, report.messages.slice(first, first + 12).map(messageLine)), facts([
        ["Function", `@${report.function ?? "?"}`],
        ["Chip", report.arch + (report.mesh[0] * report.mesh[1] > 1 ? `, ${report.mesh.join("x")} mesh` : "")],
        ["Rules of", report.runtime],
        [report.dry_run ? "Ops checked" : "Ops run", count(Math.max(0, report.steps.length - 1))],
        report.time && !stop && ["Estimated time", duration(report.time.later_ns)],
        ...memories.map(({ name, peak, banks, capacity }) =>
            [`Peak ${MEMORY_TITLES[name]}`, `${bytes(peak * banks)} of ${bytes(capacity * banks)} (${percent(peak / capacity)})`]),
        tightest && ["Tightest scratch", `${bytes(tightest.scratch)} of ${bytes(tightest.scratch_room)} left, at step ${tightest.number}`],
        report.unchecked_ops.length > 0 && ["Not checked against the library", report.unchecked_ops.join(", ")],
        report.unknown_scratch.length > 0 && ["Scratch not modelled", report.unknown_scratch.join(", ")],
    ].filter(Boolean)));
    if (isCrowded)
        section("messages", "All messages", table([
            { title: "Step", class: "number", value: (message) => message.step },
            placeColumn((message) => message.location),
            { title: "Kind", value: (message) => message.kind ?? message.severity },
            { title: "Message", value: (message) => message.text },
        ], report.messages, { pageSize: 10 }));
}

const BOUNDS = { dram: "--accent", noc: "--bar", compute: "--scratch", fabric: "--table", launch: "--faint" };
const timedSteps = report.steps.filter((step) => step.kernels && !step.first_run_only);

function legend(colours, kinds) {
    return html("p", { class: "legend note" }, kinds.map((kind) => html("span", { style: `--key: var(${colours[kind]})` }, kind)));
}

// A path up to its first number, "model.layers.3", or else less its last part. XLA's "dot.499" is no path.
function layerOf(name) {
    if (!name || /^[\w-]+\.\d+($|_|\.clone)/.test(name))
        return null;
    return (/^(.*?[./[]\d+\]?)[./[]./s.exec(name) ?? /^(.+)[./]./s.exec(name))?.[1] ?? null;
}

// An op is in the layer that its loc() names, or else in that of the weight that was read last.
function findLayers() {
    let latest = null;
    for (const step of timedSteps) {
        latest = layerOf(step.weight) ?? /^(.*?_\d+)_./s.exec(step.weight ?? "")?.[1] ?? latest;
        step.layer = layerOf(step.location?.model?.name) ?? latest;
    }
}

function timeColumn(title) {
    const value = (row) => row.estimated_ns;
    return { title, class: "number", value, show: duration, share: (row) => value(row) / report.time.later_ns };
}

function timeBy(id, title, nameOf) {
    const groups = new Map(), time = timeColumn("Time");
    for (const step of timedSteps) {
        const name = nameOf(step) ?? "(none)", group = groups.get(name) ?? { name, count: 0, estimated_ns: 0 };
        groups.set(name, { name, count: group.count + 1, estimated_ns: group.estimated_ns + step.estimated_ns });
    }
    return html("div", { id }, html("h3", {}, `By ${title.toLowerCase()}`), table([
        { title, class: "code", value: (group) => group.name },
        { title: "Ops", class: "number", value: (group) => group.count },
        time,
        { title: "Share", class: "number", value: time.share, show: percent },
    ], sortedBy([...groups.values()], time, -1), { pageSize: 8 }));
}

// Both axes are in decades, so an op's height over the diagonal is the factor that it loses. Those that meet are drawn once.
function rooflineChart() {
    const width = 1120, height = 260, left = 66, right = width - 24, top = 10, bottom = height - 22;
    const highest = Math.ceil(Math.log10(largest(timedSteps.map((step) => step.estimated_ns)))), axis = decadeAxis(2, highest);
    const x = (ns) => Math.round(left + (right - left) * Math.max(0, axis.share(ns)));
    const y = (ns) => Math.round(bottom - (bottom - top) * Math.max(0, axis.share(ns)));
    const dots = (bound) => new Set(timedSteps.filter((step) => step.bound === bound).map((step) => `M${x(step.roofline_ns)},${y(step.estimated_ns)}h0`));
    const bounds = Object.keys(BOUNDS).filter((bound) => dots(bound).size);
    const caption = "Up: the estimate. Across: the same bytes of DRAM and products at the chip's peak rates";
    const drawing = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption },
        axis.ticks.flatMap(([ns]) => [
            svg("line", { class: "grid", x1: left, x2: right, y1: y(ns), y2: y(ns) }),
            svg("text", { x: left - 8, y: y(ns) + 4, "text-anchor": "end" }, duration(ns)),
            svg("text", { x: x(ns), y: height - 6, "text-anchor": "middle" }, duration(ns))]),
        svg("line", { class: "cursor", x1: left, y1: bottom, x2: right, y2: top }),
        bounds.map((bound) => svg("path", { class: "dots", style: `stroke: var(${BOUNDS[bound]})`, d: [...dots(bound)].join("") })));
    const reading = html("figcaption", { class: "reading" }, caption);
    drawing.onpointermove = (event) => {
        const box = drawing.getBoundingClientRect(), scale = width / box.width;
        const distance = (step) => Math.hypot(x(step.roofline_ns) - (event.clientX - box.left) * scale, y(step.estimated_ns) - (event.clientY - box.top) * scale);
        const step = timedSteps.reduce((best, other) => distance(other) < distance(best) ? other : best);
        reading.textContent = visible(`Step ${step.number}, ${step.op}: ${duration(step.estimated_ns)} against ${duration(step.roofline_ns)}, ${shortPlace(step.location)}`);
    };
    drawing.onpointerleave = () => reading.textContent = caption;
    return html("figure", { id: "roofline" }, html("h3", {}, "Each op against its roofline, by what bounds it"), legend(BOUNDS, bounds), drawing, reading);
}

function adviceItem(advice) {
    const step = report.steps[advice.step], where = modelPlace(step.location) || shortPlace(step.location);
    return html("li", {}, html("b", {}, `Up to ${duration(advice.gain_ns)} (${percent(advice.gain_ns / report.time.later_ns)}): `), `${advice.text}. `,
        html("span", { class: "note" }, `${advice.step_count > 1 ? `In ${count(advice.step_count)} ops, most at` : "At"} step ${advice.step}, ${step.op}, ${where}`));
}

function showTime() {
    const { first_ns: first, later_ns: later, low_ns: low, high_ns: high, guessed_ns: guessed, advice } = report.time;
    const time = timeColumn("Time");
    findLayers();
    section("time", "Estimated time on the card",
        note(`About ${duration(later)} (${duration(low)} to ${duration(high)}) for each ${first > later ? `later run, and ${duration(first)} for the first` : "run"}. ` +
             (guessed ? `${percent(guessed / later)} of it is a guess. ` : "") +
             (report.time.traced ? "Copies to and from the host are left out." : "The program is not traced, so the host, which is left out, may take longer.")),
        advice.length > 0 && html("ul", { id: "advice" }, advice.map(adviceItem)),
        html("div", { class: "columns" }, timeBy("by-kind", "Op kind", stepTitle), timeBy("by-layer", "Layer", (step) => step.layer)),
        rooflineChart(),
        html("div", { id: "dearest" }, html("h3", {}, "The dearest ops"), table([
            { title: "Step", class: "number", value: (step) => step.number },
            { title: "Op", class: "code", value: stepTitle },
            placeColumn((step) => step.location),
            { title: "Result", class: "code", value: (step) => typeText(step.results[0]) },
            { title: "Bound", value: (step) => step.bound + (step.is_guess ? " (a guess)" : "") },
            { title: "Cores", class: "number", value: (step) => step.cores },
            { title: "Of roofline", class: "number", value: (step) => step.roofline_ns / step.estimated_ns || null, show: percent },
            { title: "Waste", value: (step) => step.waste ? `${step.waste}, ${duration(step.waste_ns)}` : null, order: (step) => step.waste_ns ?? null },
            time,
        ], sortedBy(timedSteps, time, -1), { pageSize: 10 })));
}

function memoryChart(memory) {
    const { name, banks, capacity, peak } = memory, values = report.steps.map((step) => step.in_use[name] * banks);
    const top = peak > capacity / 3 || !peak ? capacity * banks : Math.max(4, 2 ** Math.ceil(Math.log2(peak * banks)));
    return html("div", {}, html("h3", {}, MEMORY_TITLES[name]), chart({
        series: [{ class: "line", values }],
        axis: linearAxis(top, bytes),
        width: memories.length > 1 ? 560 : 1120,
        mark: stop && stop.step < values.length && peak > 0 ? [stop.step, stop.kind ?? "error"] : peak > 0 && [memory.peak_step, "peak"],
        caption: `In use at each step, over ${banks} banks of ${bytes(capacity)}`,
        describe: (i) => `Step ${i}: ${bytes(values[i])} at ${stepTitle(report.steps[i])}, ${place(report.steps[i].location)}`,
    }));
}

const MAP_KINDS = { weight: "--weight", tensor: "--accent", temporary: "--bar", table: "--table", scratch: "--scratch", clash: "--bad" };

// What lies in a memory: a rectangle of steps and addresses for each buffer, and in L1 for each op's scratch.
function blocksIn(name) {
    const blocks = report.buffers.filter((buffer) => buffer.memory === name).map((buffer) => ({
        kind: buffer.kind === "tensor" && buffer.label ? "weight" : buffer.kind,
        first: buffer.made, last: buffer.freed ?? report.steps.length - 1, address: buffer.address, size: buffer.bank_bytes,
        title: () => [bufferName(buffer), typeText(buffer.tensor)].filter(Boolean).join(" "),
    }));
    return blocks.concat(report.steps.filter((step) => name === "l1" && step.scratch).map((step) => ({
        kind: margin(step) < 0 ? "clash" : "scratch", first: step.number, last: step.number, address: 0, size: step.scratch,
        title: () => "circular buffers",
    })));
}

function addressMap({ name, capacity }) {
    const blocks = blocksIn(name), width = 1360, height = 260, stepCount = report.steps.length;
    const top = Math.max(name === "dram" ? 0 : capacity, largest(blocks.map((block) => block.address + block.size)));
    const canvas = html("canvas", { class: "map", width, height }), pen = canvas.getContext("2d");
    const style = getComputedStyle(main), kinds = Object.keys(MAP_KINDS).filter((kind) => blocks.some((block) => block.kind === kind));
    for (const kind of kinds) {
        pen.fillStyle = style.getPropertyValue(MAP_KINDS[kind]);
        for (const { first, last, address, size } of blocks.filter((block) => block.kind === kind)) {
            const across = width * (last + 1 - first) / stepCount, up = height * size / top;
            pen.fillRect(width * first / stepCount, height * (1 - address / top) - up, Math.max(1, across - (across > 3)), Math.max(0.5, up - (up > 3)));
        }
    }
    const caption = `Addresses in each bank from 0 at the bottom to ${bytes(top)}`;
    const reading = html("figcaption", { class: "reading" }, caption);
    canvas.onpointermove = (event) => {
        const step = Math.max(0, Math.min(stepCount - 1, Math.floor(stepCount * event.offsetX / canvas.clientWidth)));
        const address = top * (1 - event.offsetY / canvas.clientHeight);
        const block = blocks.findLast((each) => each.first <= step && step <= each.last && each.address <= address && address < each.address + each.size);
        reading.textContent = visible(`Step ${step}, ${stepTitle(report.steps[step])}: ` +
            (block ? `${block.title()}, ${bytes(block.size)} at ${count(block.address)}` : "free"));
    };
    canvas.onpointerleave = () => reading.textContent = caption;
    return blocks.length > 0 && html("figure", {}, html("h3", {}, MEMORY_TITLES[name]),
        legend(MAP_KINDS, kinds), canvas, html("p", { class: "scale note" }, html("span", {}, "step 0"), html("span", {}, count(stepCount - 1))), reading);
}

function bufferColumns(...last) {
    return [
        { title: "Value", class: "code", value: bufferName },
        { title: "Made by", class: "code", value: (buffer) => stepTitle(report.steps[buffer.made]) },
        placeColumn((buffer) => buffer.location),
        { title: "Type", class: "code", value: (buffer) => typeText(buffer.tensor) },
        { title: "Placement", value: (buffer) => placement(buffer.tensor) },
        { title: "Data", class: "number", value: (buffer) => buffer.logical_bytes, show: bytes },
        { title: "Padded", class: "number", value: (buffer) => buffer.padded_bytes, show: bytes },
        ...last,
    ];
}

function showPeak({ name, peak, peak_step: step }) {
    const live = report.buffers.filter((buffer) => buffer.memory === name && buffer.made <= step && (buffer.freed ?? step) >= step);
    const share = { title: "Share of peak", class: "number", value: (buffer) => buffer.bank_bytes / peak, show: percent };
    section(`peak-${name}`, `Live at the ${MEMORY_TITLES[name]} peak`,
        note(`Step ${step}: ${stepTitle(report.steps[step])}, ${place(report.steps[step]?.location)}` +
             (live.some((buffer) => buffer.kind === "temporary") ? ". Not all of its temporaries need be live at once." : "")),
        table(bufferColumns({ ...share, share: share.value }), sortedBy(live, share, -1), { pageSize: 10 }));
}

function showPadding() {
    const waste = { title: "Waste", class: "number", value: (buffer) => buffer.padded_bytes - buffer.logical_bytes, show: bytes };
    const growth = { title: "Growth", class: "number", show: (factor) => `${factor.toFixed(1)}\u00d7`,
                     value: (buffer) => buffer.logical_bytes ? buffer.padded_bytes / buffer.logical_bytes : null };
    const padded = sortedBy(report.buffers.filter((buffer) => waste.value(buffer) > 0), waste, -1);
    const sum = (value) => report.buffers.reduce((total, buffer) => total + value(buffer), 0);
    const total = sum((buffer) => buffer.padded_bytes);
    section("padding", "Padding waste",
        note(`Tiles and page alignment add ${bytes(sum(waste.value))} to the data: ${percent(total && sum(waste.value) / total)} of all that is allocated.`),
        padded.length > 0 && table(bufferColumns(waste, growth), padded, { pageSize: 10 }));
}

function showOps() {
    const isPlainFree = (step) => step.op === "ttnn.deallocate" && !faults.has(step.number);
    const list = (tensors) => tensors.slice(0, 4).map(typeText).join(", ") + (tensors.length > 4 ? ", \u2026" : "");
    section("ops", "Ops", table([
        { title: "Step", class: "number", value: (step) => step.number },
        { title: "Op", class: "code", value: stepTitle },
        placeColumn((step) => step.location),
        { title: "Operands", class: "code", value: (step) => list(step.operands) },
        { title: "Results", class: "code", value: (step) => list(step.results) },
        memories.length > 0 && { title: "Placement", value: (step) => placement(step.results[0]) },
        ...usedMemories.map(({ name, banks }) =>
            ({ title: MEMORY_TITLES[name], class: "number", value: (step) => step.in_use[name] * banks, show: bytes })),
        tightest && { title: "Scratch", class: "number", value: (step) => step.scratch || null, show: bytes },
        report.time && { title: "Time", class: "number", value: (step) => step.estimated_ns || null, show: duration },
        faults.size > 0 && { title: "Fault", value: (step) => faults.get(step.number)?.kind ?? faults.get(step.number)?.severity ?? null },
    ].filter(Boolean), report.steps, {
        filters: true,
        rowClass: (step) => faults.get(step.number)?.severity,
        folded: report.steps.some(isPlainFree) ? { title: "Show deallocations", test: isPlainFree } : null,
    }));
}

showVerdict();
if (timedSteps.length && !stop)
    showTime();
if (memories.length && report.steps.length) {
    section("memory", "Memory over time",
        note("For one chip, with ops' temporaries and the program cache's tables."),
        html("div", { class: "columns" }, memories.map(memoryChart)));
    section("addresses", "Addresses over time", memories.map(addressMap));
    usedMemories.forEach(showPeak);
    showPadding();
}
showOps();
