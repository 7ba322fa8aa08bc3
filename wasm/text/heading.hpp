#pragma once

#include <cstdint>
#include <string_view>

namespace noughts {

/// The words that people paste along with their data. A line that may hold data is never passed over whole.
struct Heading {
  enum class Kind : std::uint8_t {
    None,
    Label,    ///< Stands before data on its line, or before nothing: `Input: moves =`, `Example 2:`.
    Caption,  ///< A whole line that may stand between cases: `Case 2`, `# comment`, a code fence.
    Title,    ///< Any other line of words. It may stand only above the data.
  };

  Kind kind = Kind::None;
  /// The bytes of a label.
  std::size_t length = 0;
};

Heading heading_of(std::string_view line);

}  // namespace noughts
