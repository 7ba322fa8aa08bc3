#include "shell.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <utility>

namespace noughts {
namespace {

/// Only there to turn a hang into a failure.
constexpr int kPatienceMs = 120000;

}  // namespace

Shell::Shell(const std::string& command) {
  std::string folder = std::filesystem::temp_directory_path() / "noughts-XXXXXX";
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (mkdtemp(folder.data()) == nullptr || pipe(in.data()) != 0 || pipe(out.data()) != 0) std::abort();
  folder_ = folder;
  const std::string script = "PATH='" NOUGHTS_PROGRAM_DIR "':$PATH\n" + command;
  // A command may well end without reading what is typed.
  std::signal(SIGPIPE, SIG_IGN);
  process_ = fork();
  if (process_ < 0) std::abort();
  if (process_ == 0) {
    setpgid(0, 0);
    std::signal(SIGPIPE, SIG_DFL);
    if (chdir(folder.c_str()) != 0) _exit(127);
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    dup2(open(".stderr", O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
    for (const int end : {in[0], in[1], out[0], out[1]}) close(end);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  close(in[0]);
  close(out[1]);
  input_ = in[1];
  output_ = out[0];
}

Shell::~Shell() {
  if (process_ != 0) {
    kill(-process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  if (input_ >= 0) close(input_);
  close(output_);
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Shell::type(std::string_view text) {
  const ssize_t written = write(input_, text.data(), text.size());
  EXPECT_TRUE(std::cmp_equal(written, text.size()) || errno == EPIPE);
}

std::string Shell::read_line() {
  while (unread_.find('\n') == std::string::npos) {
    if (!read_more()) return "(no line)";
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

Outcome Shell::wait() {
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, unread_, read_file(folder_ / ".stderr")};
}

Outcome Shell::finish() {
  close(std::exchange(input_, -1));
  return wait();
}

bool Shell::read_more() {
  pollfd awaited{output_, POLLIN, 0};
  if (poll(&awaited, 1, kPatienceMs) != 1) {
    ADD_FAILURE() << "the command neither answered nor ended";
    kill(-process_, SIGKILL);
    return false;
  }
  std::array<char, 4096> buffer{};
  const ssize_t size = read(output_, buffer.data(), buffer.size());
  if (size > 0) unread_.append(buffer.data(), size);
  return size > 0;
}

Outcome run(const std::string& command, std::string_view input) {
  Shell shell(command);
  shell.type(input);
  return shell.finish();
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace noughts
