#include "search/book.hpp"

namespace noughts {

Book::Book(const Symmetries& symmetries) : symmetries_(symmetries) {}

Cell Book::winning_move(Position) const { return kNoCell; }

}  // namespace noughts
