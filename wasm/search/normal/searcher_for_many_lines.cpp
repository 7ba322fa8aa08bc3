#include "search/normal/line_searcher.hpp"

namespace noughts {

std::unique_ptr<NormalSearcher> make_searcher_for_many_lines(SearchContext& context) {
  return std::make_unique<LineSearcher<ManyLines>>(context);
}

}  // namespace noughts
