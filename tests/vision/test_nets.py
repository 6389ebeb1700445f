import onnx


def test_no_shipped_net_fixes_its_batch(root):
    """OpenCV ignores a declared shape, but runtimes that check it refuse any other batch."""
    graphs = {path.name: onnx.load(path).graph for path in (root / "models").glob("*.onnx")}
    assert "finder.onnx" in graphs
    fixed = [
        (name, value.name)
        for name, graph in graphs.items()
        for value in (*graph.input, *graph.output)
        if value.type.tensor_type.shape.dim[0].HasField("dim_value")
    ]
    assert fixed == []
