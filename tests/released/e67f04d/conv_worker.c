/* A backend that is not Python: a 2-D float32 convolution behind laxcheck's protocol (docs/protocol.md).
 *
 *     cc -O2 -o conv_worker examples/conv_worker.c
 *     laxcheck run --backend cmd:./conv_worker --only conv
 *
 * It needs only C99 and a little-endian machine. Put your own kernel in place of convolve().
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* laxcheck sends only the calls that are inside the subset. */
static const char HELLO[] =
    "{\"status\": \"ok\", \"protocol\": 1, \"name\": \"conv-worker\", \"version\": \"1.0\", \"device\": \"cpu\","
    " \"ops\": {\"conv_general_dilated\": []},"
    " \"subset\": {\"conv_general_dilated\": {\"dtype\": \"float32\", \"result\": \"same\", \"spatial\": 2,"
    "                                         \"layout\": \"NHWC\", \"groups\": \"none\"}}}";

typedef struct {
    long lhs[4], rhs[4], out[4]; /* The shapes: NHWC, HWIO and NHWC. */
    long strides[2], padding[4], lhs_dilation[2], rhs_dilation[2];
} Conv;

/* The input position that a tap of a window reads along one axis, or -1 for padding and for a dilation's holes. */
static long source(const Conv *c, int axis, long window, long tap) {
    long at = window * c->strides[axis] + tap * c->rhs_dilation[axis] - c->padding[2 * axis];
    long step = c->lhs_dilation[axis];
    return at >= 0 && at % step == 0 && at / step < c->lhs[1 + axis] ? at / step : -1;
}

/* Adds to `out`, which starts as zeros. */
static void convolve(const Conv *c, const float *lhs, const float *rhs, float *out) {
    long channels = c->rhs[2], filters = c->rhs[3];
    for (long n = 0; n < c->out[0]; n++)
        for (long y = 0; y < c->out[1]; y++)
            for (long x = 0; x < c->out[2]; x++, out += filters)
                for (long tap = 0; tap < c->rhs[0] * c->rhs[1]; tap++) {
                    long row = source(c, 0, y, tap / c->rhs[1]), column = source(c, 1, x, tap % c->rhs[1]);
                    if (row < 0 || column < 0) continue;
                    const float *pixel = lhs + ((n * c->lhs[1] + row) * c->lhs[2] + column) * channels;
                    for (long i = 0; i < channels; i++)
                        for (long o = 0; o < filters; o++) out[o] += pixel[i] * rhs[(tap * channels + i) * filters + o];
                }
}

static void fail(const char *reason) {
    fprintf(stderr, "conv_worker: %s\n", reason); /* laxcheck shows the end of stderr in its finding. */
    exit(1);
}

/* Zeroed, and one byte longer, so that text ends in a NUL. */
static void *allocate(size_t bytes) {
    void *memory = calloc(bytes + 1, 1);
    if (!memory) fail("out of memory");
    return memory;
}

static void *receive(size_t bytes) {
    void *data = allocate(bytes);
    if (fread(data, 1, bytes, stdin) != bytes) fail("the request is truncated");
    return data;
}

static void reply(const char *header, const void *data, size_t bytes) {
    uint32_t length = (uint32_t)strlen(header);
    fwrite("LAX1", 1, 4, stdout);
    fwrite(&length, sizeof length, 1, stdout);
    fwrite(header, 1, length, stdout);
    fwrite(data, 1, bytes, stdout);
    fflush(stdout);
}

/* Reads the `count` integers that follow a key, and returns where they end. That is all the JSON we need. */
static char *integers(char *text, const char *key, int count, long *values) {
    if (!text || !(text = strstr(text, key))) fail("the request lacks a field");
    for (int i = 0; i < count; i++) values[i] = strtol(text + strcspn(text, "-0123456789"), &text, 10);
    return text;
}

static size_t bytes_of(const long *shape) { return sizeof(float) * shape[0] * shape[1] * shape[2] * shape[3]; }

static void run(char *header) {
    Conv c;
    char *params = strstr(header, "\"params\""), answer[200];
    integers(params, "\"window_strides\"", 2, c.strides);
    integers(params, "\"padding\"", 4, c.padding);
    integers(params, "\"lhs_dilation\"", 2, c.lhs_dilation);
    integers(params, "\"rhs_dilation\"", 2, c.rhs_dilation);
    integers(params, "\"out_shape\"", 4, c.out);
    char *second = integers(strstr(header, "\"arrays\""), "\"shape\"", 4, c.lhs);
    integers(second, "\"shape\"", 4, c.rhs);

    float *lhs = receive(bytes_of(c.lhs)), *rhs = receive(bytes_of(c.rhs)), *out = allocate(bytes_of(c.out));
    convolve(&c, lhs, rhs, out);
    snprintf(answer, sizeof answer,
             "{\"status\": \"ok\", \"arrays\": [{\"dtype\": \"float32\", \"shape\": [%ld, %ld, %ld, %ld]}]}", c.out[0],
             c.out[1], c.out[2], c.out[3]);
    reply(answer, out, bytes_of(c.out));
    free(lhs);
    free(rhs);
    free(out);
}

int main(void) {
    struct {
        char magic[4];
        uint32_t length;
    } start;
    while (fread(&start, sizeof start, 1, stdin) == 1) {
        if (memcmp(start.magic, "LAX1", 4)) fail("this is not a request");
        char *header = receive(start.length);
        if (strstr(header, "\"hello\""))
            reply(HELLO, "", 0);
        else
            run(header);
        free(header);
    }
    return 0;
}
