#include "text/record_reader.hpp"

#include <algorithm>
#include <tuple>

namespace noughts {
namespace {

constexpr std::size_t kMostColumns = 4 * kMaxCells;

bool names_a_label(std::string_view name) {
  return name.empty() || name.starts_with("best") || name.starts_with("unnamed") ||
         is_listed(name,
                   "class label target y result winner outcome value score reward id index game move action ply turn "
                   "player tomove next first misere");
}

std::string_view stem_of(std::string_view name) { return trim(name, kDigits); }

/// How well the names suit a position's columns: not at all, perhaps, or as a numbered series.
int rank_of(std::span<const std::string> names) {
  if (std::ranges::any_of(names, names_a_label)) return 0;
  return std::ranges::all_of(names, [&](std::string_view name) { return stem_of(name) == stem_of(names[0]); }) ? 2 : 1;
}

}  // namespace

bool RecordReader::is_header(const Row& row) const {
  const std::vector<std::string_view> names = split_fields(row.text, separator_of(row.text));
  if (std::cmp_less(names.size(), shape_.cell_count()) || names.size() > kMostColumns || shape_.cell_count() < 4)
    return false;
  // A record of so many cells would repeat one.
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (std::find(names.begin(), name, *name) != name || is_listed(key_of(*name), "x o")) return false;
  }
  return true;
}

bool RecordReader::read(Row& row, std::uint64_t line) {
  const std::string_view text = row.data();
  const char separator = is_decided() ? separator_ : separator_of(text);
  const std::vector<std::string_view> fields = split_fields(text, separator);
  if (!is_decided()) {
    if (fields.size() < 2 || fields.size() > kMostColumns) return false;
    names_.clear();
    for (const std::string_view name : split_fields(header_, separator)) names_.push_back(key_of(name));
    // R gives the column of row names no name.
    if (names_.size() + 1 == fields.size() && names_.size() > 1 && is_digit(trim(text, "\" ")[0]) &&
        !std::ranges::all_of(names_, [this](const std::string& name) { return stem_of(name) == stem_of(names_[0]); })) {
      names_.insert(names_.begin(), "");
    }
    if (names_.size() != fields.size()) names_.clear();
    if (!decide(fields, names_)) return false;
    separator_ = separator;
    columns_ = fields.size();
  }

  others_.clear();
  // Words after a position that has a column to itself may be of any number.
  if (width_ == 1 && first_ == 0 ? fields.size() == 1 : fields.size() != columns_) {
    if (width_ == 1 && row.is_sound()) return false;
    row.kind = Row::Kind::Cells;
    row.sheet.fault = error_at({line}, {"found ", counted(fields.size(), "column"), " in ", quote(text), "; expected ",
                                        columns_, ", as above"});
  } else {
    row.kind = Row::Kind::Cells;
    row.sheet = read_columns(fields, first_, width_, line).sheet;
    if (!row.sheet.fault && row.sheet.size != shape_.cell_count()) {
      row.sheet.fault = error_at({line}, {"found ", counted(row.sheet.size, "cell"), " in ", quote(text), "; expected ",
                                          shape_.cell_count(), ", as above"});
    }
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (column - first_ >= width_) others_.push_back({column < names_.size() ? names_[column] : "", fields[column]});
    }
  }
  row.sheet.size = shape_.cell_count();
  row.sheet.line = line;
  row.label = Row::kNoLabel;
  row.named = false;
  return true;
}

/// Finds the columns that are a position: one for each cell, one for each row, or one for it all.
/// False unless there is just one best choice.
bool RecordReader::decide(const std::vector<std::string_view>& fields, const std::vector<std::string>& names) {
  const auto cells = static_cast<std::size_t>(shape_.cell_count());
  int best = 0;
  int equals = 0;
  std::pair<std::size_t, std::size_t> chosen;
  for (const std::size_t width : {cells, cells / shape_.width, std::size_t{1}}) {
    for (std::size_t first = 0; width < fields.size() && first + width <= fields.size(); ++first) {
      const int rank =
          !names.empty() ? rank_of(std::span(names).subspan(first, width)) : fits_without_names(fields, first, width);
      if (rank == 0 || rank < best || (equals > 0 && chosen == std::pair(first, width))) continue;
      const Row row = read_columns(fields, first, width, 0);
      if (!row.is_sound() || row.sheet.size != shape_.cell_count() || !row.sheet.interpret(shape_, Side::X)) continue;
      equals = rank > best ? 1 : equals + 1;
      best = rank;
      chosen = {first, width};
    }
  }
  if (equals == 1) std::tie(first_, width_) = chosen;
  return equals == 1;
}

/// With no names to go by, the other columns must not be cells that a larger board, or a slip, has left over.
bool RecordReader::fits_without_names(const std::vector<std::string_view>& fields, std::size_t first,
                                      std::size_t width) const {
  constexpr std::size_t kMostLabels = 4;
  if (fields.size() - width > kMostLabels) return false;
  for (std::size_t column = 0; column < fields.size(); ++column) {
    const std::string_view field = trim(fields[column], "\"' ");
    if (column - first < width) continue;
    if (field.empty() ? column + 1 < fields.size() : made_of(field, "xXoObB.-_#/")) return false;
    if (field.size() > 2 && made_of(field, "012/") && made_of(fields[first], "012/") && fields[first].size() > 1)
      return false;
  }
  return true;
}

Row RecordReader::read_columns(const std::vector<std::string_view>& fields, std::size_t first, std::size_t width,
                               std::uint64_t line) const {
  std::string text;
  for (std::size_t column = first; column < first + width; ++column)
    text += concat({column == first ? "" : ",", fields[column]});
  return reader_->read_cells(text, line);
}

}  // namespace noughts
