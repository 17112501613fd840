"""The laws of the device array. Each step of a sequence is named after the law that it tests."""

from typing import Final

from laxspec import DOCUMENTED, OBSERVED, Freedom, Rule

LAWS: Final = (
    Rule("transfer", "A host array in any layout arrives bit for bit; an unusual layout may be refused.", OBSERVED),
    Rule("from-dlpack", "An array imported through DLPack has its source's values, and computes on them.", OBSERVED),
    Rule("source-copied", "An array that was asked for as a copy does not change with its source.", DOCUMENTED),
    Rule("shape", "shape and ndim are NumPy's, also after deletion.", OBSERVED),
    Rule("dtype", "dtype is the source's, also after deletion.", OBSERVED),
    Rule("size", "size and nbytes are NumPy's; size also after deletion.", OBSERVED),
    Rule("tolist", "tolist() gives NumPy's nested lists of Python numbers.", OBSERVED),
    Rule("tobytes", "tobytes() gives NumPy's bytes, in either order.", OBSERVED),
    Rule("item", "item() and item(i) return and raise what NumPy's do.", OBSERVED),
    Rule("str", "str gives NumPy's text.", OBSERVED),
    Rule("repr", "repr gives Array(<values>, dtype=T).", OBSERVED),
    Rule("format", "A 0-d array formats as its number. Any other takes only the empty format.", OBSERVED),
    Rule("len", "len is the length of axis 0, also after deletion; a 0-d array raises TypeError.", OBSERVED),
    Rule("iter", "Iteration goes over axis 0; a 0-d array raises TypeError.", OBSERVED),
    Rule("reversed", "reversed goes backwards over axis 0; a 0-d array raises TypeError.", OBSERVED),
    Rule("bool", "bool gives the truth of the only element, and raises ValueError for any other size.", OBSERVED),
    Rule("number", "int, float and complex convert a 0-d array, and raise TypeError for any other.", OBSERVED),
    Rule("index", "__index__ converts a 0-d integer, and raises TypeError for anything else.", OBSERVED),
    Rule("getitem", "x[i] is a row. An index out of range clamps, if there is a row.", DOCUMENTED),
    Rule("hash", "hash raises TypeError.", OBSERVED),
    Rule("setitem", "Assigning to elements raises TypeError.", DOCUMENTED),
    Rule("add-in-place", "x += 1 leaves the old array alone.", DOCUMENTED),
    Rule("weakref", "An array can be referred to weakly.", OBSERVED),
    Rule("priority", "__array_priority__ is 100, so a NumPy array plus a device array is a device array.", OBSERVED),
    Rule("isinstance", "The array type recognises a device array, and no NumPy array.", DOCUMENTED),
    Rule("device", "device is the array's device, or its sharding if it has several.", OBSERVED),
    Rule("block-until-ready", "block_until_ready() returns the array.", OBSERVED),
    Rule("is-ready", "is_ready() is true once the array has been waited for, and raises after deletion.", OBSERVED),
    Rule("async-copy", "copy_to_host_async() returns None, and the next read is right.", OBSERVED),
    Rule("no-cuda-interface", "On a CPU, __cuda_array_interface__ raises AttributeError.", OBSERVED),
    Rule("cuda-interface", "On a CUDA device, __cuda_array_interface__ describes the array's memory.", OBSERVED),
    Rule("host-view", "np.asarray gives the values, read-only.", OBSERVED),
    Rule("host-copy", "np.array gives a writable copy.", OBSERVED),
    Rule("to-dlpack", "A DLPack export is exact. For a dtype that is not NumPy's own it may raise.", OBSERVED),
    Rule("compute", "A computation sees the values that the host sees.", OBSERVED),
    Rule("pickle", "Pickling keeps the values, the dtype and the weak type, and loses the placement.", OBSERVED),
    Rule("copy", "copy and deepcopy keep the values, the dtype, the weak type and the placement.", OBSERVED),
    Rule("move", "An array moves between devices and shardings bit for bit.", OBSERVED),
    Rule("reassemble", "An array made from the single-device buffers of another equals it.", DOCUMENTED),
    Rule("delete", "delete() sets is_deleted(), and may be repeated.", OBSERVED),
    Rule("donate", "A computation on a donated array is right, and leaves it either deleted or intact.", DOCUMENTED),
    Rule("read-after-delete", "Reading a deleted or donated array raises RuntimeError.", OBSERVED),
    Rule("outlives-deletion", "Host views, copies and DLPack exports outlive deletion and donation.", OBSERVED),
)

FREEDOMS: Final = (
    Freedom("aliased-source", "Unless a copy is asked for, an array may share the memory of its source."),
    Freedom("refused-layout", "A source that is not contiguous, aligned and writable may be refused with an error."),
    Freedom("dlpack-dtypes", "DLPack may raise for a dtype that is not NumPy's own."),
    Freedom(
        "abbreviated-text", "From 1 MiB up, repr and str may show only the shape and the dtype, even after deletion."
    ),
    Freedom("sub-byte-index", "__index__ may raise TypeError for an integer of less than a byte."),
    Freedom("deleted-and-empty", "Reading a deleted array that has no elements may succeed."),
    Freedom("donation-ignored", "Donation need not happen."),
    Freedom("donated-error", "Reading a donated array may raise ValueError in place of RuntimeError."),
    Freedom("computed-bits", "Indexing and computing may flush subnormals, and change the bits of zeros and NaNs."),
)
