"""The baseline of the browser benchmarks: the least widget that draws an answer from Python."""

COUNTER = '''import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        const draw = () => { button.textContent = `count ${model.get("count")}`; };
        button.className = "counter";
        button.onclick = () => model.send({});
        model.on("change:count", draw);
        draw();
    } }"""
    count = traitlets.Int(0).tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter'''
