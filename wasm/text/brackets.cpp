#include "text/brackets.hpp"

#include "text/characters.hpp"

namespace noughts {

std::optional<InputError> Brackets::open(int symbol, std::uint64_t line, std::uint64_t progress) {
  if (depth_ == kMaxNesting)
    return error_at(Fault::Limit, {}, {"found brackets nested deeper than the limit of ", kMaxNesting});
  open_[depth_++] = {closing_of(symbol), line, progress};
  return {};
}

std::optional<InputError> Brackets::close(int symbol) {
  if (depth_ > 0 && inner().closing == symbol) {
    --depth_;
    return {};
  }
  const char found = static_cast<char>(symbol);
  return error_at({}, {"found ", quote({&found, 1}), depth_ == 0 ? ", but no bracket is open" : awaited()});
}

std::optional<InputError> Brackets::finish() const {
  if (depth_ == 0) return {};
  return error_at({}, {"the input is cut short", awaited()});
}

std::string Brackets::awaited() const {
  const Open& last = open_[depth_ - 1];
  return concat({"; expected ", quote({&last.closing, 1}), " to close the bracket from line ", last.line});
}

}  // namespace noughts
