#include <gtest/gtest.h>

#include "escape.hpp"
#include "oracle/case_files.hpp"
#include "oracle/samples.hpp"
#include "proof/format.hpp"

namespace noughts {
namespace {

Certificate read_book() {
  const auto [certificate, fault] = read_certificate(read_project_file("wasm/book/qubic.cert"));
  EXPECT_FALSE(fault) << "line " << fault->line << ": " << fault->message;
  return certificate;
}

TEST(Book, ProvesThatXWinsTheEmpty4x4x4) {
  const Certificate book = read_book();
  EXPECT_EQ(book.shape, kQubic);
  EXPECT_EQ(book.start, Position{});
  EXPECT_EQ(book.winner, Side::X);
  const Verification report = verify(book);
  EXPECT_TRUE(report.valid()) << describe(report.flaw);
  EXPECT_EQ(report.entries_used, book.entries.size());
}

TEST(Book, FailsWithoutAnEntry) {
  const Certificate book = read_book();
  Random random(9);
  for (int trial = 0; trial < scaled(2); ++trial) {
    Certificate mutant = book;
    mutant.entries.erase(mutant.entries.begin() + random.below(static_cast<int>(book.entries.size())));
    expect_escape(mutant, verify(mutant));
  }
}

}  // namespace
}  // namespace noughts
