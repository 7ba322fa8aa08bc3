#include "text/error.hpp"

namespace noughts {

void Piece::append_to(std::string& out) const {
  if (is_number_) {
    out += std::to_string(number_);
  } else {
    out += text_;
  }
}

std::string concat(std::initializer_list<Piece> pieces) {
  std::string out;
  for (const Piece& piece : pieces) piece.append_to(out);
  return out;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return concat({count, " ", noun, count == 1 ? "" : "s"});
}

std::string quote(std::string_view text) {
  constexpr std::size_t kShownBytes = 40;
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string out = "\"";
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const bool inside_character = (byte & 0xC0) == 0x80 && at < kShownBytes + 3;
    if (at >= kShownBytes && !inside_character) return out + "\" (cut short)";
    if (byte < ' ' || byte == 0x7F) {
      out += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    } else {
      out += text[at];
    }
  }
  return out + '"';
}

std::string located(Place place, std::initializer_list<Piece> text) {
  std::string out;
  const auto add = [&out](const char* unit, std::uint64_t number) {
    if (number != 0) out += concat({out.empty() ? "" : ", ", unit, number});
  };
  add("line ", place.line);
  add("case ", place.case_number);
  add("move ", place.move);
  return concat({out, out.empty() ? "" : ": ", concat(text)});
}

InputError error_at(Place place, std::initializer_list<Piece> text) { return {located(place, text), place.line}; }

}  // namespace noughts
