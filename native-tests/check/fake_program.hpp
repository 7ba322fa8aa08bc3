#pragma once

#include <gtest/gtest.h>

#include <sstream>

#include "check/exam.hpp"

namespace noughts {

/// A program in the test's own process, whose time is only pretended.
class FakeProgram final : public Program {
 public:
  /// Given the lines of its input, it fills in the run.
  using Body = std::function<void(const std::vector<std::string>&, ProgramRun&)>;

  explicit FakeProgram(Body body) : body_(std::move(body)) {}

  ProgramRun run(std::string_view input, RunLimits limits) override {
    std::vector<std::string> lines;
    std::istringstream stream{std::string(input)};
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    ProgramRun run;
    body_(lines, run);
    if (run.time > limits.time) run = {ProgramRun::Ending::TimedOut, 0, "", "", limits.time};
    ++starts;
    spent += run.time;
    return run;
  }

  int starts = 0;
  Milliseconds spent{};

 private:
  Body body_;
};

inline FakeProgram::Body line_by_line(const std::function<std::string(const std::string&)>& answer) {
  return [answer](const std::vector<std::string>& lines, ProgramRun& run) {
    for (const std::string& line : lines) run.output += answer(line) + '\n';
  };
}

inline CheckResult check(const CheckOptions& options, FakeProgram& program) {
  Solver solver;
  const Parsed<CheckResult> result = check_program(Exam(solver, options), program, [](const std::string&) {});
  EXPECT_TRUE(result) << result.error().message;
  return result ? *result : CheckResult();
}

inline CheckResult check(const CheckOptions& options, FakeProgram::Body body) {
  FakeProgram program(std::move(body));
  return check(options, program);
}

/// The failure that the result must have.
inline Failure failure_of(const CheckResult& result) {
  EXPECT_TRUE(result.failure);
  return result.failure.value_or(Failure{Defect::NotStarted, {CheckCase()}, 0, "", {}, {}});
}

}  // namespace noughts
