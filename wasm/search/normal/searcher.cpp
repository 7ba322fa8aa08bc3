#include "search/normal/line_searcher.hpp"

namespace noughts {

std::unique_ptr<NormalSearcher> make_normal_searcher(SearchContext& context) {
  if (context.board().lines().size() > FewLines::kCapacity) return make_searcher_for_many_lines(context);
  return std::make_unique<LineSearcher<FewLines>>(context);
}

}  // namespace noughts
