#include <gtest/gtest.h>

#include <array>

#include "shell.hpp"

namespace noughts {
namespace {

/// Far out of reach.
const std::string kEndless = "noughts solve --board 8x8:4 --misere --empty --checkpoint run ";
const std::string kQuick = "noughts solve --board 5x5:4 --empty --json --checkpoint run ";

std::uint64_t nodes_in(const std::string& json) { return std::stoull(json.substr(json.find("\"nodes\":") + 8)); }

TEST(Checkpoint, SparesASecondRunTheWork) {
  const Outcome outcome = run(kQuick + "--log log && " + kQuick + "--log log --threads 2 && cat log && ls");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const std::vector<std::string> lines = lines_of(outcome.out);
  ASSERT_EQ(lines.size(), 8U) << outcome.out;
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\"result\":\"draw\"", lines[1]);
  EXPECT_LT(10 * nodes_in(lines[1]), nodes_in(lines[0]));
  EXPECT_EQ(lines[2], "started");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "nodes: draw", lines[3]);
  EXPECT_EQ(lines[4], "resumed");
}

TEST(Checkpoint, IsSavedWhenTheRunIsStopped) {
  const Outcome outcome = run(
      kEndless + "--log log & while kill -0 $! && [ $(cat run 2> /dev/null | wc -c) -lt 200 ]; do sleep 0.05; done; " +
      "kill $!; wait $!; echo $?; tail -1 log; " + kEndless + "--time 1");
  const std::vector<std::string> lines = lines_of(outcome.out);
  ASSERT_EQ(lines.size(), 3U) << outcome.out;
  EXPECT_EQ(lines[0], "143");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, ": stopped", lines[1]);
  EXPECT_EQ(lines[2], "unknown");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "saved in run", outcome.err);
}

TEST(Checkpoint, OutlivesARunThatWasKilledWhileSaving) {
  // The limit on a file's size kills the second run in the middle of its save.
  const Outcome outcome = run(kQuick + "> /dev/null; cp run before; (ulimit -f 1; " + kQuick + ") > killed 2>&1; " +
                              "cmp run before && test -e run.part && " + kQuick + "&& test ! -e run.part");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\"result\":\"draw\"", outcome.out);
}

TEST(Checkpoint, RefusesAnyOtherFileAndLeavesItAlone) {
  const std::vector<std::array<std::string, 3>> cases{
      {"true", "--misere", "another position"},
      {"true", "--first o", "another position"},
      {"(echo 'noughts checkpoint 0 of 0.0.1'; tail -n +2 run) > new; mv new run", "", "another version"},
      {"echo my notes > run", "", "not a checkpoint"},
      {"head -c 500 run > new; mv new run", "", "damaged"},
      {"printf 'damage!' | dd of=run bs=1 seek=300 conv=notrunc 2> /dev/null", "", "damaged"},
  };
  for (const auto& [change, flags, reason] : cases) {
    std::string command = kQuick;
    command.append("> /dev/null; ").append(change).append("; cp run before; ").append(kQuick).append(flags);
    const Outcome outcome = run(command + "; echo $?; cmp run before");
    EXPECT_EQ(outcome.out, "2\n") << change;
    EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, outcome.err) << change;
  }
}

TEST(Checkpoint, IsForOnePosition) {
  const Outcome outcome = run("noughts solve --checkpoint run; echo $?; ls", "x../.../...\nxo./.../...\n");
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "one position", outcome.err);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "cannot write missing/run",
                      run("noughts solve --empty --checkpoint missing/run").err);
}

TEST(Threads, ShareALonePosition) {
  EXPECT_EQ(run("noughts solve --board 7x4:4 --empty --threads 3").out, "draw\n");
  EXPECT_EQ(run("noughts solve --board 3x3x3 --distance --threads 2", std::string(27, '.')).out, "x 7\n");
}

}  // namespace
}  // namespace noughts
