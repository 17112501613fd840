"""A Conv in four dimensions aborts the process if its input is all padding."""

import numpy as np
import onnx.parser
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["" : 21]>
    conv (float[1, 1, 0, 1, 1, 1] x, float[1, 1, 1, 1, 1, 1] w) => (float[1, 1, 1, 1, 1, 1] y) {
        y = Conv <pads = [0, 0, 0, 0, 1, 0, 0, 0]> (x, w)
    }
""")
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
(out,) = session.run(None, {"x": np.ones((1, 1, 0, 1, 1, 1), "f4"), "w": np.ones((1,) * 6, "f4")})
assert out.ravel().tolist() == [0], out
