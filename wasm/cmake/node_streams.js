// Emscripten takes every standard stream for a terminal, and every named file for one that it can seek in.
// The first would put progress lines in logs; the second fails on a pipe, such as `<(command)`.
Module['onRuntimeInitialized'] = () => {
  for (const descriptor of [0, 1, 2]) FS.getStream(descriptor).tty = require('node:tty').isatty(descriptor);
  const open = FS.open;
  FS.open = (...args) => {
    const stream = open(...args);
    stream.seekable = FS.isFile(stream.node.mode);
    return stream;
  };
};
