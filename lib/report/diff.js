// The page of tt-diff: the verdict, the graph around the first failure, error along the program, the ranked ops, the
// worst tensors, and every tensor. That of tt-bisect also has the modules.

const traced = report.tensors.filter((tensor) => tensor.trace);
const firstFailure = report.tensors[report.first_failure];
report.tensors.forEach((tensor, number) => tensor.number = number);

// JSON has no infinity, and the report writes null for it.
const error = (tensor) => tensor.figures?.l2 ?? Infinity;
const added = (tensor) => tensor.trace.added ?? Infinity;

function figure(value) {
    return !Number.isFinite(value) ? "\u221e" : value && (Math.abs(value) < 1e-3 || Math.abs(value) >= 1e5) ? value.toExponential(1) : String(Number(value.toPrecision(3)));
}

function nameOf(tensor) {
    return tensor.name + (tensor.label && tensor.label !== tensor.name ? ` (${tensor.label})` : "");
}

function titleOf(tensor) {
    const { op, op_result: result, location } = tensor.trace ?? {};
    const title = op ? `${result} = ${op}${result === tensor.name ? "" : ` (fused up to ${tensor.name})`}` : nameOf(tensor);
    return (location ? `${shortPlace(location)}: ` : "") + title + (modelPlace(location) && ` (in ${modelPlace(location)})`);
}

const COLUMNS = {
    number: { title: "#", class: "number", value: (tensor) => tensor.number },
    name: { title: "Tensor", class: "code", value: nameOf },
    op: { title: "Op", class: "code", value: (tensor) => tensor.trace ? tensor.trace.op ?? "argument" : "result" },
    place: placeColumn((tensor) => tensor.trace?.location),
    counterpart: { title: "Golden", class: "code", value: ({ trace }) => trace?.counterpart ? `${trace.counterpart.name} = ${trace.counterpart.op ?? "argument"}` : null },
    type: { title: "Type", class: "code", value: (tensor) => typeText(tensor.actual ?? tensor.golden) },
    outcome: { title: "Outcome", value: (tensor) => tensor.outcome },
    pcc: { title: "PCC", class: "number", value: (tensor) => tensor.figures?.pcc ?? null, show: (pcc) => pcc.toFixed(6) },
    error: { title: "L2 error", class: "number", value: (tensor) => tensor.figures && error(tensor), show: figure },
    added: { title: "Added", class: "number", value: (tensor) => tensor.trace && added(tensor), show: figure },
    absolute: { title: "Max absolute", class: "number", value: (tensor) => tensor.figures?.max_absolute ?? null, show: figure },
};

function failureLine(tensor) {
    return html("div", {}, titleOf(tensor), ": ", html("b", { class: "error" }, tensor.reason));
}

function showVerdict() {
    const results = report.tensors.filter((tensor) => tensor.reason && !tensor.trace).slice(0, 5);
    const opening = firstFailure?.trace.op ? "The first op to leave the tolerance:" : "The two runs had different inputs:";
    header.append(
        ...(report.remarks ?? []).map(note),
        html("pre", {}, (report.fault ?? []).map((line) => html("div", {}, line)), report.error, firstFailure && [html("div", {}, opening), failureLine(firstFailure)], results.map(failureLine)),
        facts([["Golden", report.golden], ["Actual", report.actual === "-" ? "standard input" : report.actual], ["Tolerance", report.tolerance]]
            .filter(([, value]) => value)));
}

function errorAxis(errors) {
    const finite = errors.filter((value) => value > 0 && Number.isFinite(value));
    const highest = finite.length ? Math.floor(Math.log10(largest(finite))) + 1 : 0;
    const lowest = Math.min(highest - 3, Math.max(highest - 8, Math.floor(Math.log10(finite.reduce((a, b) => Math.min(a, b), 1)))));
    return decadeAxis(lowest, highest);
}

function showModules(modules) {
    const errors = modules.map(({ reference, l2 }) => reference === null ? 0 : l2 ?? Infinity);
    const culprit = modules.findIndex(({ number }) => number === report.culprit);
    section("modules", "From module to module",
        errors.some(Boolean) && chart({
            series: [{ class: "bars", values: errors }],
            axis: errorAxis(errors),
            xTicks: countingTicks(modules.length).map(([i]) => [i, modules[i].number]),
            mark: culprit >= 0 && [culprit, "goes wrong"],
            height: 150,
            caption: "The largest L2 error among each module's results",
            describe: (i) => `Module ${modules[i].number}, ${modules[i].label}: ${modules[i].remark}`,
        }),
        table([
            { title: "#", class: "number", value: (module) => module.number },
            { title: "Dialect", value: (module) => module.dialect },
            { title: "Stage or pass", class: "code", value: (module) => module.label },
            placeColumn((module) => module.location),
            { title: "Verdict", value: (module) => module.remark },
        ], modules.slice().reverse(), { pageSize: 10, rowClass: (module) => module.number === report.culprit && "error" }));
}

function showSurroundings() {
    const axis = errorAxis(report.graph.map(({ tensor }) => tensor === null ? 0 : error(report.tensors[tensor])));
    section("graph", "Around the first failure", drawGraph(report.graph.map((value) => {
        const tensor = report.tensors[value.tensor];
        const state = !tensor ? "unknown" : tensor === firstFailure ? "wrong first" : tensor.reason ? "wrong" : "";
        const amiss = !tensor ? "not compared" : !tensor.figures ? "another shape" : tensor.figures.unequal ? `L2 ${figure(error(tensor))}` : "equal";
        return {
            ...value,
            state,
            lines: [value.name, value.op ?? "argument", typeText(value), amiss],
            share: tensor ? axis.share(error(tensor)) : 0,
            description: tensor ? `${titleOf(tensor)}: ${tensor.reason ?? amiss}` : `${value.name}: golden has no counterpart that is certain`,
        };
    }), "Red values are outside the tolerance, and a bar shows the L2 error. Dotted ends lead to values that are left out"));
}

function showCourse(values) {
    const errors = values.map(error);
    section("course", "Error along the program", chart({
        series: [{ class: "line", values: errors }, { class: "added", values: values.map(added) }],
        axis: errorAxis(errors),
        mark: values.includes(firstFailure) && [values.indexOf(firstFailure), "leaves the tolerance"],
        caption: "The line is the L2 error of each op's result, and a bar the part of it that the op adds",
        describe: (i) => `${titleOf(values[i])}: L2 error ${figure(errors[i])}, added ${figure(added(values[i]))}`,
    }));
}

function showRanking() {
    const ranked = report.ranking.map((number) => report.tensors[number]), most = added(ranked[0]);
    const share = (tensor) => added(tensor) === most ? 1 : added(tensor) / most;
    section("ranking", "Ops by the error that they add",
        note(ranked[0].trace.golden_inputs ? "Each op had golden inputs, so its error is its own."
                                           : "An op's L2 error less the largest among its inputs. One that magnifies an error ranks high too."),
        table([COLUMNS.name, COLUMNS.op, COLUMNS.place, COLUMNS.type, COLUMNS.pcc, COLUMNS.error, { ...COLUMNS.added, share }], ranked),
        report.advice.flatMap(({ purpose, commands }) => [note(purpose), html("pre", {}, commands.map((command) => html("div", {}, command)))]));
}

function heatMap({ cells, cell_height: height, cell_width: width }, most) {
    const canvas = html("canvas", { width: cells[0].length, height: cells.length, role: "img", "aria-label": "Heat map of the error" });
    const context = canvas.getContext("2d");
    cells.forEach((row, y) => row.forEach((cell, x) => {
        const share = most && cell / most;
        context.fillStyle = cell === null ? "#b13fe0" : `hsl(${45 - 45 * share} 90% 52% / ${cell && 0.08 + 0.92 * share})`;
        context.fillRect(x, y, 1, 1);
    }));
    const caption = `${height * width > 1 ? `The largest error in each ${height}x${width} block` : "The error of each element"}, up to ${figure(most)}` +
        (cells.flat().includes(null) ? "; violet is NaN or infinite" : "");
    const reading = html("figcaption", { class: "reading" }, caption);
    canvas.onpointermove = ({ offsetX, offsetY }) => {
        const within = (share, length) => Math.max(0, Math.min(length - 1, Math.floor(share * length)));
        const y = within(offsetY / canvas.clientHeight, canvas.height), x = within(offsetX / canvas.clientWidth, canvas.width);
        reading.textContent = `From row ${y * height}, column ${x * width}: ${figure(cells[y][x] ?? Infinity)}`;
    };
    canvas.onpointerleave = () => reading.textContent = caption;
    return html("figure", {}, canvas, reading);
}

function histogram(bins, most) {
    const middle = (bins.length - 1) / 2, centre = (i) => (i - middle) * 2 * most / bins.length;
    return chart({
        series: [{ class: "bars", values: bins }],
        axis: decadeAxis(-0.3, Math.max(1, Math.ceil(Math.log10(largest(bins))))),
        xTicks: [0, middle / 2, middle, middle * 1.5, middle * 2].map((i) => [i, figure(centre(i))]),
        width: 560,
        height: 190,
        caption: "Elements by actual less golden",
        describe: (i) => `${count(bins[i])} near ${figure(centre(i))}`,
    });
}

function pictureOf(picture) {
    const tensor = report.tensors[picture.tensor], most = tensor.figures.max_absolute;
    return html("div", { class: "picture" },
        html("h3", { class: "code" }, html("b", {}, titleOf(tensor)), ` ${typeText(tensor.actual)}`),
        html("p", { class: tensor.reason ? "error" : "note" }, tensor.reason ?? `Within the tolerance, with an L2 error of ${figure(error(tensor))}`,
            tensor.pattern && html("b", {}, `; ${tensor.pattern.text}`)),
        html("div", { class: "columns" }, heatMap(picture, most), histogram(picture.histogram, most)),
        html("pre", {}, tensor.worst.slice(0, 3).map(({ index, golden, actual }) => html("div", {}, `at [${index.join(", ")}]: golden ${golden}, actual ${actual}`))));
}

function showTensors() {
    const { number, name, op, place: where, type, outcome, pcc, error: l2, added: own, absolute } = COLUMNS;
    const columns = traced.length ? [number, name, op, where, type, outcome, pcc, l2, own, absolute] : [number, name, type, outcome, pcc, l2, absolute];
    if (traced.some((tensor) => tensor.trace.counterpart))
        columns.splice(columns.indexOf(where), 0, COLUMNS.counterpart);
    section("tensors", "All tensors", table(columns, report.tensors, { filters: true, rowClass: (tensor) => tensor.reason && "error" }));
}

showVerdict();
if (report.graph.length)
    showSurroundings();
if (report.modules)
    showModules(report.modules.filter(({ standing }) => standing !== "untried"));
if (traced.some((tensor) => tensor.trace.op))
    showCourse(traced.filter((tensor) => tensor.trace.op));
if (report.ranking.length)
    showRanking();
if (report.pictures.length)
    section("worst", "The worst tensors", report.pictures.map(pictureOf));
if (report.tensors.length)
    showTensors();
