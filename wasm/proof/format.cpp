#include "proof/format.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "rules/position_text.hpp"

namespace noughts {
namespace {

constexpr std::string_view kTitle = "noughts-certificate";
constexpr std::string_view kVersion = "1";
/// One character for each cell, in reading order.
constexpr std::string_view kCellNames = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+=";
constexpr std::string_view kNoCells = "-";
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

std::string cell_names(Mask cells) {
  std::string text;
  for (const Cell cell : CellsOf(cells)) text += kCellNames[cell];
  return text.empty() ? std::string(kNoCells) : text;
}

std::string board_text(Shape shape) {
  std::string text = std::to_string(shape.width) + 'x' + std::to_string(shape.height);
  if (shape.depth > 1) text += 'x' + std::to_string(shape.depth);
  return text + ':' + std::to_string(shape.run);
}

/// Short and printable, whatever the file holds.
std::string quoted(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown = "\"";
  for (const char byte : text.substr(0, kLongest)) shown += byte >= ' ' && byte <= '~' ? byte : '?';
  return shown + (text.size() > kLongest ? "...\"" : "\"");
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_space(std::string_view& text) {
  return take_prefix(text, " ") || take_prefix(text, "\t") || take_prefix(text, kNoBreakSpace);
}

std::string_view take_word(std::string_view& text) {
  while (take_space(text)) {
  }
  const std::string_view word = text.substr(0, text.find_first_of(" \t\xC2", 1));
  text.remove_prefix(word.size());
  return word;
}

/// -1 if there are no digits. A number past every limit is held there, so that it cannot overflow.
int take_number(std::string_view& text) {
  constexpr int kPastEveryLimit = 100'000'000;
  int number = -1;
  for (; !text.empty() && text[0] >= '0' && text[0] <= '9'; text.remove_prefix(1)) {
    number = std::min(std::max(number, 0) * 10 + (text[0] - '0'), kPastEveryLimit);
  }
  return number;
}

/// Each `read_` function returns false after recording a fault.
class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  CertificateReading read() && {
    if (rest_.size() > kMaxCertificateBytes) {
      return {{}, CertificateFault{1, "found a file of more than 32 MB, which is the limit for a certificate"}};
    }
    take_prefix(rest_, kByteOrderMark);
    if (read_title() && read_board() && read_start() && read_first() && read_winner() && read_symmetries())
      read_entries();
    return {std::move(certificate_), std::move(fault_)};
  }

 private:
  /// Moves to the next line that is neither blank nor a comment. At the end of the file it has no words.
  void next_line() {
    words_ = {};
    while (words_[0].empty() && !rest_.empty()) {
      line_ = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(line_.size());
      take_prefix(rest_, "\r");
      take_prefix(rest_, "\n");
      ++line_number_;
      std::string_view unread = line_;
      for (std::string_view& word : words_) word = take_word(unread);
      if (words_[0].starts_with('#')) words_ = {};
    }
  }

  bool at_end() const { return words_[0].empty(); }
  bool is_field(std::string_view name) const { return words_[0] == name && !words_[1].empty() && words_[2].empty(); }

  bool fail(const std::string& found, std::string_view expected) {
    fault_ = {std::max(line_number_, 1), "found " + found + ", expected " + std::string(expected)};
    return false;
  }
  bool fail_line(std::string_view expected) { return fail(at_end() ? "the end of the file" : quoted(line_), expected); }

  bool read_title() {
    next_line();
    if (!is_field(kTitle)) return fail_line("\"noughts-certificate 1\"");
    return words_[1] == kVersion || fail("version " + quoted(words_[1]), "version 1");
  }

  bool read_board() {
    next_line();
    if (!is_field("board")) return fail_line("\"board\" and a board such as 4x4x4:4");
    std::string_view text = words_[1];
    Shape& shape = certificate_.shape;
    shape.width = take_number(text);
    shape.height = take_prefix(text, "x") ? take_number(text) : -1;
    const bool layered = take_prefix(text, "x");
    shape.depth = layered ? take_number(text) : 1;
    const int shortest_side = std::min({shape.width, shape.height, layered ? shape.depth : kMaxCells});
    shape.run = take_prefix(text, ":") ? take_number(text) : shortest_side;
    return (text.empty() && shape.valid()) || fail(quoted(words_[1]), "a board of 1 to 64 cells, such as 4x4x4:4");
  }

  bool read_start() {
    next_line();
    if (!is_field("start")) return fail_line("\"start\" and a position");
    const std::string_view text = words_[1];
    if (const auto stray = text.find_first_not_of("xo.#/"); stray != std::string_view::npos) {
      return fail(quoted(text.substr(stray, 1)), "x, o, . or # for a cell");
    }
    if (!has_every_cell(text.size() - std::count(text.begin(), text.end(), '/'))) return false;
    Cell cell = 0;
    for (const char mark : text) {
      if (mark == 'x') certificate_.start.x |= bit(cell);
      if (mark == 'o') certificate_.start.o |= bit(cell);
      if (mark == '#') certificate_.start.blocked |= bit(cell);
      if (mark != '/') ++cell;
    }
    return true;
  }

  bool read_first() {
    next_line();
    if (!is_field("first")) return true;
    if (words_[1] != "x" && words_[1] != "o") return fail_line(R"("first x" or "first o")");
    certificate_.start.first = words_[1] == "x" ? Side::X : Side::O;
    next_line();
    return true;
  }

  bool read_winner() {
    certificate_.winner = words_[1] == "x" ? Side::X : Side::O;
    return (is_field("winner") && (words_[1] == "x" || words_[1] == "o")) || fail_line(R"("winner x" or "winner o")");
  }

  bool read_symmetries() {
    for (next_line(); is_field("symmetry"); next_line()) {
      if (certificate_.symmetries.size() == kMaxCertificateGenerators) return fail("a 65th symmetry", "at most 64");
      Mask images = 0;
      if (!has_every_cell(words_[1].size()) || !read_cells(words_[1], images)) return false;
      auto& symmetry = certificate_.symmetries.emplace_back();
      std::transform(words_[1].begin(), words_[1].end(), symmetry.begin(),
                     [](char name) { return static_cast<std::uint8_t>(kCellNames.find(name)); });
    }
    return true;
  }

  bool read_entries() {
    std::string_view digits = words_[1];
    const int promised = take_number(digits);
    if (!is_field("entries") || !digits.empty()) return fail_line(R"("symmetry" and cells, or "entries" and a count)");
    if (std::cmp_greater(promised, kMaxCertificateEntries)) return fail_line("at most 1,000,000 entries");
    for (int number = 1; number <= promised; ++number) {
      next_line();
      if (words_[2].size() != 1 || words_[2] == kNoCells || !words_[3].empty()) {
        return fail_line("entry " + std::to_string(number) + " of " + std::to_string(promised) +
                         ": X's cells, O's cells and one move");
      }
      if (!read_entry()) return false;
    }
    next_line();
    return at_end() || fail_line("the end of the file, as the count of entries is " + std::to_string(promised));
  }

  bool read_entry() {
    Mask taken = certificate_.start.blocked;
    std::array<Mask, 3> parts{};
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const Mask before = taken;
      if (words_[part] != kNoCells && !read_cells(words_[part], taken)) return false;
      parts[part] = taken & ~before;
    }
    const auto [x, o, move] = parts;
    const Position position = certificate_.start.with_marks(x, o);
    const int lead = count(position.marks_of(position.first)) - count(position.marks_of(other(position.first)));
    if (lead != (certificate_.winner == position.first ? 0 : 1)) {
      return fail(std::to_string(count(x)) + " of X's marks and " + std::to_string(count(o)) + " of O's",
                  "a position with the winner to move");
    }
    certificate_.entries.push_back({x, o, first(move)});
    return true;
  }

  /// Adds the named cells to `taken`.
  bool read_cells(std::string_view names, Mask& taken) {
    const std::string_view known = kCellNames.substr(0, certificate_.shape.cell_count());
    for (const char name : names) {
      const std::size_t cell = known.find(name);
      if (cell == std::string_view::npos) return fail(quoted({&name, 1}), "a cell of this board");
      if (has(taken, static_cast<Cell>(cell))) return fail("cell " + quoted({&name, 1}), "a cell not yet taken");
      taken |= bit(static_cast<Cell>(cell));
    }
    return true;
  }

  bool has_every_cell(std::size_t found) {
    const int cells = certificate_.shape.cell_count();
    return std::cmp_equal(found, cells) || fail(std::to_string(found) + " cells", std::to_string(cells));
  }

  std::string_view rest_;
  std::string_view line_;
  int line_number_ = 0;
  /// One more than any line needs, so that a stray word is seen.
  std::array<std::string_view, 4> words_;
  Certificate certificate_;
  std::optional<CertificateFault> fault_;
};

}  // namespace

std::string write_certificate(const Certificate& certificate) {
  std::string text = std::string(kTitle) + ' ' + std::string(kVersion);
  text += "\nboard " + board_text(certificate.shape);
  text += "\nstart " + position_text(certificate.shape, certificate.start);
  if (certificate.start.first == Side::O) text += "\nfirst o";
  text += certificate.winner == Side::X ? "\nwinner x" : "\nwinner o";
  for (const auto& symmetry : certificate.symmetries) {
    text += "\nsymmetry ";
    for (const Cell cell : CellsOf(certificate.shape.all_cells())) text += kCellNames[symmetry[cell]];
  }
  text += "\nentries " + std::to_string(certificate.entries.size()) + '\n';

  // Sorted lines share long prefixes, which compress well.
  std::vector<std::string> lines;
  lines.reserve(certificate.entries.size());
  for (const auto& entry : certificate.entries) {
    lines.push_back(cell_names(entry.x) + ' ' + cell_names(entry.o) + ' ' + kCellNames[entry.move] + '\n');
  }
  std::make_heap(lines.begin(), lines.end());  // A heap sort is far less code for the widget than std::sort.
  std::sort_heap(lines.begin(), lines.end());
  for (const std::string& line : lines) text += line;
  return text;
}

CertificateReading read_certificate(std::string_view text) { return Reader(text).read(); }

}  // namespace noughts
