// Makes Node's files and streams behave as a native program expects.
Module['onRuntimeInitialized'] = () => {
  // Emscripten takes every standard stream for a terminal, which would put progress lines in logs.
  for (const descriptor of [0, 1, 2]) FS.getStream(descriptor).tty = require('node:tty').isatty(descriptor);

  // It takes every named file for one that it can seek in, which fails on a pipe such as `<(command)`.
  const open = FS.open;
  FS.open = (...args) => {
    const stream = open(...args);
    stream.seekable = FS.isFile(stream.node.mode);
    return stream;
  };

  // A parent may leave a stream non-blocking. Node cannot wait for a descriptor, and Emscripten's sleep spins.
  const LONGEST_PAUSE_MS = 25;
  const neverSet = new Int32Array(new SharedArrayBuffer(4));
  for (const name of ['read', 'write']) {
    const attempt = FS[name];
    FS[name] = (...args) => {
      for (let pauseMs = 0.25; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
        try {
          return attempt(...args);
        } catch (error) {
          if (error.errno !== ERRNO_CODES['EAGAIN']) throw error;
        }
        Atomics.wait(neverSet, 0, 0, pauseMs);
      }
    };
  }
};
