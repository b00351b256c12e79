// The page of tt-tune: the verdict, accuracy against size, and the weights by sensitivity.

const byPcc = report.metric === "pcc";
const errorOf = (trial) => !byPcc ? trial.l2 : trial.pcc === null ? null : 1 - trial.pcc;
const totalOf = (member) => report.weights.reduce((total, weight) => total + weight[member], 0);

function accuracyText(trial) {
    return [trial.pcc !== null && `PCC ${trial.pcc.toFixed(6)}`, `L2 error ${trial.l2?.toPrecision(3) ?? "infinite"}`].filter(Boolean).join(", ");
}

function showVerdict() {
    const dtypes = ["bfp_bf4", "bfp_bf8", "bf16", "f32"].map((dtype) => [dtype, report.weights.filter((weight) => weight.dtype === dtype).length]);
    header.append(html("pre", {}, report.caveat), facts([
        ["Tolerance", report.tolerance.text],
        [report.samples > 1 ? `Worst result of ${report.samples} samples` : "Worst result", accuracyText(report.answer)],
        ["Weights", dtypes.filter(([, number]) => number).map(([dtype, number]) => `${count(number)} ${dtype}`).join(", ")],
        ["Estimated time of a run", `${duration(report.estimated_ns)} in place of ${duration(report.estimated_ns + totalOf("saved_ns"))}`],
        ["Runs of the search", count(report.runs)],
    ]));
}

// Better is up, so the axis is that of the error, upside down. No error at all lies on the top line.
function accuracyAxis(errors) {
    const powers = errors.filter((error) => error > 0).map(Math.log10);
    const highest = Math.ceil(powers.length ? Math.max(...powers) : 0);
    const lowest = Math.min(highest - 1, Math.floor(Math.min(...powers)));
    const { share, ticks } = decadeAxis(lowest, highest);
    const pccText = (error) => error < 1e-6 ? `1 \u2212 ${error.toExponential(0)}` : String(Number((1 - error).toFixed(6)));
    return { share: (error) => 1 - Math.max(0, share(error)), ticks: ticks.map(([error, label]) => [error, byPcc ? pccText(error) : label]) };
}

function accuracyChart() {
    const width = 1120, height = 360, left = 76, right = width - 70, top = 16, bottom = height - 40;
    const isDrawn = (trial) => errorOf(trial) !== null;
    const curve = report.curve.filter(isDrawn), all = [...curve, ...report.trials, report.answer].filter(isDrawn);
    const limit = byPcc ? 1 - report.tolerance.pcc : report.tolerance.l2;
    const axis = accuracyAxis([limit, ...all.map(errorOf)]);
    const mostBits = Math.max(9, Math.ceil(largest(all.map((trial) => trial.bits)))), step = mostBits > 16 ? 4 : 1;
    const bytesPerBit = report.answer.bytes / (report.answer.bits || 1);
    const x = (bits) => left + (right - left) * (bits - 4) / (mostBits - 4);
    const y = (error) => bottom - (bottom - top) * axis.share(error);
    const label = (trial, text, style = "") => svg("text", { x: x(trial.bits) + 10, y: y(errorOf(trial)) + 16, style }, text);
    const caption = `${byPcc ? "PCC" : "L2 error"} of the worst result, against the bits and bytes of the weights`;
    const reading = html("figcaption", { class: "reading" }, caption);

    function dot(trial, name, radius) {
        const colour = name === "answer" ? "--bar" : trial.passes ? "--good" : "--bad";
        const node = svg("circle", { class: name, cx: x(trial.bits), cy: y(errorOf(trial)), r: radius, style: `fill: var(${colour}); stroke: var(--card)` });
        node.onpointerenter = () => reading.textContent =
            `${bytes(trial.bytes)}, ${trial.bits.toFixed(2)} bits each: ${accuracyText(trial)}; ${trial.passes ? "passes" : "fails"}`;
        node.onpointerleave = () => reading.textContent = caption;
        return node;
    }

    // Nothing is known between two choices, so the line keeps the accuracy of the smaller.
    const steps = curve.map((trial, i) => i ? `V${y(errorOf(trial))}H${x(trial.bits)}` : `M${x(trial.bits)},${y(errorOf(trial))}`);
    const sizes = Array.from({ length: Math.floor((mostBits - 4) / step) + 1 }, (_, i) => 4 + i * step);
    const uniform = new Map(all.filter((trial) => trial.uniform && trial.bytes !== report.answer.bytes).map((trial) => [trial.uniform, trial]));
    return html("figure", {}, svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption },
        axis.ticks.flatMap(([error, text]) => [
            svg("line", { class: "grid", x1: left, x2: right, y1: y(error), y2: y(error) }),
            svg("text", { x: left - 8, y: y(error) + 4, "text-anchor": "end" }, text)]),
        sizes.flatMap((bits) => [`${bits} bits`, bytes(Math.round(bits * bytesPerBit))].map((text, line) =>
            svg("text", { x: x(bits), y: bottom + 22 + 14 * line, "text-anchor": "middle" }, text))),
        limit > 0 && [svg("line", { class: "mark", x1: left, x2: right, y1: y(limit), y2: y(limit) }),
                      svg("text", { class: "mark", x: right, y: y(limit) - 6, "text-anchor": "end" }, "tolerance")],
        svg("path", { class: "line", d: steps.join("") }),
        curve.map((trial) => dot(trial, "curve", 3)),
        report.trials.filter(isDrawn).map((trial) => dot(trial, "trial", 4)),
        [...uniform].map(([dtype, trial]) => label(trial, `all ${dtype}`)),
        report.answer.passes && isDrawn(report.answer) && dot(report.answer, "answer", 7)), reading);
}

function showAccuracy() {
    const keys = [["--bar", "chosen"], ["--good", "passes"], ["--bad", "fails"], ["--accent", "narrowing the least sensitive first"]];
    section("accuracy", "Accuracy against size",
        html("p", { class: "legend note" }, keys.map(([colour, text]) => html("span", { style: `--key: var(${colour})` }, text))),
        accuracyChart());
}

function showWeights() {
    const most = largest(report.weights.map((weight) => weight.sensitivity ?? 0)) || 1;
    section("weights", "Weights by sensitivity",
        note("The error that each weight alone causes in the worst result, when it is narrowed by one step."),
        table([
            { title: "Weight", class: "code", value: (weight) => weight.name ?? "(default)" },
            { title: byPcc ? "PCC loss" : "L2 error", class: "number", value: (weight) => weight.sensitivity,
              show: (value) => value.toExponential(2), share: (weight) => weight.sensitivity / most },
            { title: "As", class: "code", value: (weight) => weight.probed_dtype },
            { title: "Chosen", class: "code", value: (weight) => weight.dtype },
            { title: "Bytes", class: "number", value: (weight) => weight.bytes, show: bytes },
            { title: "Saved", class: "number", value: (weight) => weight.saved_bytes, show: bytes },
            { title: "Time saved", class: "number", value: (weight) => weight.saved_ns, show: duration },
        ], report.weights));
}

showVerdict();
showAccuracy();
showWeights();
