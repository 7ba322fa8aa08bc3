#pragma once

#include <cstdint>
#include <string_view>

namespace noughts {

/// What a reader is looking for among the words.
enum class Data : std::uint8_t { Moves, Cells };

/// The words that people paste along with their data. A line that may hold data is never passed over whole.
struct Heading {
  enum class Kind : std::uint8_t {
    None,
    Label,    ///< Stands before data on its line, or before nothing: `Input: moves =`, `Example 2:`.
    Caption,  ///< A whole line that may stand between cases: `Case 2`, `# comment`, a code fence.
    Remark,   ///< The same, and what it says of a case may go on below it: `Output: "A"`, `Explanation: ...`.
    Title,    ///< Any other line of words.
  };

  Kind kind = Kind::None;
  /// The bytes of the label, if the line starts with one.
  std::size_t length = 0;
};

Heading heading_of(std::string_view line, Data data);

/// The first word of a line, in lower case, after any prompt, bullet or emoji.
std::string first_word(std::string_view line);
bool holds_word(std::string_view text);
/// Whether there is a move's or a row's worth of data in one stretch.
bool holds_data(std::string_view text, Data data);

}  // namespace noughts
