#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "shell.hpp"

namespace noughts {
namespace {

using Json = nlohmann::json;

void expect_failure(const Outcome& outcome, int status, std::string_view cause) {
  EXPECT_EQ(outcome.status, status) << outcome.err;
  EXPECT_EQ(outcome.out, "");
  EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
}

TEST(Arguments, AreRefusedWithTheirCause) {
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<std::string, std::string_view>>{
           {"", "expected a command"},
           {"slove", "found \"slove\""},
           {"solve --fast", "--fast"},
           {"solve --time -1", "--time"},
           {"solve --time 1.5", "found \"1.5\""},
           {"solve --memory 99999999999999999999", "--memory"},
           {"solve --threads 0", "from 1 to 256"},
           {"solve --empty file", "no FILE"},
           {"ada --board 3x3", "--board"},
           {"verify --misere", "--misere"},
           {"generate", "--for"},
           {"generate --for chess", "expected judge"},
           {"generate --for ada --board 4x4x4", "--for solve"},
           {"generate --for judge --tricky hard", "expected last-move"},
       }) {
    expect_failure(run("noughts " + arguments), 2, cause);
  }
}

TEST(Json, GivesOneObjectALine) {
  EXPECT_EQ(run("noughts referee --json", "11 12 21 22 31").out,
            R"({"verdict":"X","winningCells":[0,3,6],"winningLines":[[0,3,6]],"decidingMove":5,"warning":null})"
            "\n");
  EXPECT_EQ(Json::parse(run("noughts state --json", "xx.......").out)["status"], "illegal");
  EXPECT_EQ(Json::parse(run("noughts ada --json", std::string(27, '.')).out)["verdict"], "Ada");
  EXPECT_EQ(Json::parse(run("noughts generate --for ada --json --answers -").out).size(), 2U);

  const Json analysis = Json::parse(run("noughts analyze --json", "xox/oox/.x.").out);
  EXPECT_EQ(analysis["moves"], R"([{"cell":6,"result":"x","plies":2,"pliesAtMost":2,"cannotWin":null},
                                   {"cell":8,"result":"draw","plies":null,"pliesAtMost":null,"cannotWin":null}])"_json);
  EXPECT_EQ(analysis["line"], Json({8, 6}));
  EXPECT_EQ(analysis["complete"], true);

  const Json proof = Json::parse(run("noughts prove --empty --board 4x3:3 --json").out);
  EXPECT_EQ(Json::parse(run("noughts verify --json", proof["certificate"].get<std::string>()).out)["valid"], true);
}

TEST(Solve, AnswersFinishedGamesAndRefusesImpossibleOnes) {
  const Outcome outcome = run("noughts solve --distance", "xxx/oo./...\nxox/xoo/oxx\nxx./.../...\n.../.../...\n");
  EXPECT_EQ(outcome.out, "x 0\ndraw\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.err.starts_with("noughts: line 3, case 3: this position cannot arise")) << outcome.err;
  EXPECT_EQ(run("noughts solve --misere", "xxx/oo./...").out, "o\n");
  EXPECT_EQ(run("noughts analyze", "xxx/oo./...").out, "result x 0\nline\n");
}

TEST(Solve, SaysUnknownWhenTheTimeRunsOut) {
  EXPECT_EQ(run("noughts solve --empty --board 8x8:5 --time 1 --distance").out, "unknown\n");
  EXPECT_EQ(Json::parse(run("noughts analyze --empty --board 8x8:5 --time 1 --json").out)["complete"], false);
}

TEST(Threads, KeepTheAnswersAndTheirOrder) {
  const auto run_on_cubes = [](const std::string& command) {
    return run("noughts generate --for ada --count 20000 >in; echo wrong >>in; " + command);
  };
  for (const std::string command : {"ada", "solve --board 3x3x3 --distance"}) {
    const Outcome one = run_on_cubes("noughts " + command + " in");
    const Outcome three = run_on_cubes("cat in | noughts " + command + " --threads 3");
    EXPECT_EQ(lines_of(one.out).size(), 20000U);
    EXPECT_TRUE(three.out == one.out);
    EXPECT_EQ(three.err, one.err);
    EXPECT_EQ(three.status, 2);
  }
  const std::string analyze = "noughts generate --for solve --board 4x3:3 --count 20 | noughts analyze --board 4x3:3";
  const std::string values = run(analyze + " | grep -v line").out;
  EXPECT_GT(lines_of(values).size(), 40U);
  EXPECT_EQ(run(analyze + " --threads 3 | grep -v line").out, values);
}

TEST(Generate, WritesTheAnswersThatTheCommandPrints) {
  for (const std::string problem : {"judge", "ada", "solve"}) {
    const std::string generate = "noughts generate --count 200 --seed 3 --for " + problem;
    const std::string pipe = " | noughts " + problem;
    const std::string printed = run(generate + pipe).out;
    EXPECT_EQ(lines_of(printed).size(), 200U);
    EXPECT_EQ(run(generate + " --answers answers >in; cat answers").out, printed);
    EXPECT_EQ(run(generate + " --answers -").out, printed);
  }
}

TEST(Prove, WritesNothingWithoutAProof) {
  expect_failure(run("noughts prove --empty"), 1, "draw");
  expect_failure(run("noughts prove --empty --board 8x8:5 --time 1"), 1, "time ran out");
  expect_failure(run("noughts prove", "xo.......\nxo......."), 2, "second position");
}

TEST(Verify, TellsAFalseProofFromADamagedFile) {
  const std::string proof = run("noughts prove --empty --board 4x3:3").out;
  const std::string head = proof.substr(0, proof.find("entries"));
  const Outcome refuted = run("noughts verify", head + "entries 0\n");
  EXPECT_EQ(refuted.status, 1);
  EXPECT_TRUE(refuted.out.starts_with("invalid: ")) << refuted.out;
  expect_failure(run("noughts verify", head), 2, "line ");
  expect_failure(run("noughts verify --board 3x3", proof), 2, "for the 4x3 board");
  expect_failure(run("yes | noughts verify"), 2, "limit");

  std::string utf16 = "\xFE\xFF";
  for (const char symbol : proof) utf16 += {'\0', symbol};
  EXPECT_EQ(run("noughts verify", utf16).status, 0);
}

TEST(Streams, RefereeEndsWhileItsInputIsOpen) {
  Shell shell("noughts referee");
  for (const char* move : {"1 1\n", "1 2\n", "2 1\n", "2 2\n", "3 1\n"}) shell.type(move);
  const Outcome outcome = shell.wait();
  EXPECT_EQ(outcome.out, "X\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST(Streams, EachCaseIsAnsweredBeforeTheNextIsTyped) {
  const std::string cube = std::string(27, '.') + "\n";
  for (const auto& [command, input, answer] : std::initializer_list<std::array<std::string, 3>>{
           {"judge", "[[1,1]]\n", "Pending"},
           {"state", "x........\n", "o-to-move"},
           {"solve", "x........\n", "draw"},
           {"solve --threads 2", "x........\n", "draw"},
           {"ada", cube, "Ada"},
       }) {
    Shell shell("noughts " + command);
    for (int round = 0; round < 3; ++round) {
      shell.type(input);
      EXPECT_EQ(shell.read_line(), answer) << command;
    }
    EXPECT_EQ(shell.finish().status, 0);
  }
}

TEST(Streams, AnAnswerDoesNotWaitForTheHardCaseAfterIt) {
  const std::string input = "xxxxx...oooo" + std::string(52, '.') + "\n" + std::string(64, '.') + "\n";
  const std::string command = "printf '" + input + "' >in; noughts solve --board 8x8:5 in --threads ";
  for (const std::string threads : {"1", "2"}) {
    Shell shell(command + threads);
    EXPECT_EQ(shell.read_line(), "x");
  }
}

TEST(Streams, AClosedPipeEndsTheCommandQuietly) {
  for (const std::string command : {"solve", "solve --threads 2", "state", "analyze"}) {
    const Outcome outcome = run("yes x........ | { noughts " + command + "; echo $? >&2; } | head -1");
    EXPECT_EQ(lines_of(outcome.out).size(), 1U);
    EXPECT_EQ(outcome.err, "0\n") << command;
  }
}

TEST(Streams, AFailedWriteIsAnError) {
  expect_failure(run("noughts judge >&-", "[]"), 2, "cannot write the output");
  expect_failure(run("noughts generate --for ada --answers no/such"), 2, "cannot write no/such");
  if (std::filesystem::exists("/dev/full")) expect_failure(run("noughts judge >/dev/full", "[]"), 2, "No space");
}

TEST(Streams, AFileThatCannotBeReadIsAnError) {
  for (const std::string command : {"judge", "referee", "ada", "state", "solve", "analyze", "prove", "verify"}) {
    expect_failure(run("noughts " + command + " missing"), 2, "cannot read missing: No such file");
    expect_failure(run("noughts " + command + " ."), 2, "cannot read .");
  }
}

TEST(Streams, EndlessRubbishIsRefused) {
  for (const std::string command : {"judge", "referee", "ada", "solve"}) {
    expect_failure(run("noughts " + command + " /dev/zero"), 2, "line 1");
    expect_failure(run("yes [ | noughts " + command), 2, "limit of 32");
  }
}

}  // namespace
}  // namespace noughts
