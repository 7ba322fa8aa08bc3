#include "cli/queries.hpp"

namespace noughts::cli {
namespace {

std::unique_ptr<Source> open_source(const Options& options, std::string_view empty_board,
                                    std::function<void()> before_waiting) {
  if (options.empty) return std::make_unique<TextSource>(empty_board);
  return std::make_unique<FileSource>(options.file, std::move(before_waiting));
}

}  // namespace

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
