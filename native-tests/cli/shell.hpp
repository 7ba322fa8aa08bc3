#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace noughts {

struct Outcome {
  int status = -1;
  std::string out;
  std::string err;
};

/// A shell command, run in an empty folder of its own with the built `noughts` on its PATH.
class Shell {
 public:
  explicit Shell(const std::string& command);
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  /// No more than a pipe holds.
  void type(std::string_view text);
  /// Without its ending. Fails the test if none comes.
  std::string read_line();
  /// Waits for the command to end by itself, with its input still open.
  Outcome wait();
  /// Ends the input, then waits.
  Outcome finish();

 private:
  bool read_more();

  std::filesystem::path folder_;
  pid_t process_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

Outcome run(const std::string& command, std::string_view input = {});

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> lines_of(const std::string& text);

}  // namespace noughts
