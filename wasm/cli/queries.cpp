#include "cli/queries.hpp"

#include <algorithm>

namespace noughts::cli {
namespace {

std::unique_ptr<Source> open_source(const Options& options, std::string_view empty_board,
                                    std::function<void()> before_waiting) {
  if (options.empty) return std::make_unique<TextSource>(empty_board);
  return std::make_unique<FileSource>(options.file, std::move(before_waiting));
}

}  // namespace

SolverOptions solver_options(const Options& options) {
  constexpr std::uint64_t kMegabyte = 1 << 20;
  constexpr std::uint64_t kSmallestTable = kMegabyte / 4;
  const std::uint64_t total = options.memory_megabytes * kMegabyte;
  const std::uint64_t reserved = std::max(total / 8, (6 + options.threads) * kMegabyte);
  const std::uint64_t share = total > reserved ? (total - reserved) / options.threads : 0;
  return {static_cast<std::size_t>(std::clamp<std::uint64_t>(share, kSmallestTable, SIZE_MAX / 4)), options.use_book};
}

QueryReader::QueryReader(const Options& options, std::function<void()> before_waiting, Check check)
    : empty_board_(options.empty ? cells_text(options.shape, {}) : ""),
      source_(open_source(options, empty_board_, std::move(before_waiting))),
      input_(*source_),
      positions_(input_, options.shape, options.reading()),
      board_(options.shape),
      check_(check),
      query_{options.shape, options.rules, {}} {}

bool QueryReader::next() {
  if (!positions_.next()) {
    error_ = positions_.error();
    return false;
  }
  query_.position = positions_.position();
  error_ = check_(board_, query_.position, place());
  return !error_;
}

}  // namespace noughts::cli
