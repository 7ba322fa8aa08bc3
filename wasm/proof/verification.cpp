#include "proof/verification.hpp"

namespace noughts {

std::string_view describe(Flaw flaw) {
  switch (flaw) {
    case Flaw::None:
      return "every defence loses";
    case Flaw::Unfinished:
      return "the time ran out before the check was complete";
    case Flaw::BadStart:
      return "the start cannot arise in play";
    case Flaw::BadSymmetry:
      return "a symmetry does not keep the lines and the blocked cells";
    case Flaw::TooManySymmetries:
      return "the symmetries generate more than 1,024";
    case Flaw::BadEntry:
      return "an entry is not a position with a legal move";
    case Flaw::RepeatedEntry:
      return "two entries are for the same position, up to symmetry";
    case Flaw::Uncovered:
      return "a defence is answered by neither an entry nor a forcing sequence";
    case Flaw::Lost:
      return "the defender completes a line";
    case Flaw::Drawn:
      return "the defender fills the board for a draw";
  }
  return {};
}

}  // namespace noughts
