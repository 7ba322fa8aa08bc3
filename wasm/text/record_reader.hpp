#pragma once

#include "text/rows.hpp"

namespace noughts {

/// Reads records that hold a position among other columns, such as an id or a label. The first record decides which
/// columns are the position's, and the rest must have it there too. The row reader must outlive it.
class RecordReader {
 public:
  RecordReader(Shape shape, const RowReader& reader) : shape_(shape), reader_(&reader) {}

  /// Whether the line is plainly the names of a column for each cell, and perhaps of others.
  bool is_header(const Row& row) const;
  /// Remembers a line above the first record, which may name the columns.
  void set_header(std::string_view text) { header_ = text; }
  bool is_decided() const { return width_ > 0; }

  /// Makes the row the position that its record holds, or that record's fault. False if it is no record.
  bool read(Row& row, std::uint64_t line);
  /// The other columns of the last record. They last as long as its row's text.
  const std::vector<NamedValue>& others() const { return others_; }

 private:
  bool decide(const std::vector<std::string_view>& fields, const std::vector<std::string>& names);
  Row read_columns(const std::vector<std::string_view>& fields, std::size_t first, std::size_t width,
                   std::uint64_t line) const;
  bool fits_without_names(const std::vector<std::string_view>& fields, std::size_t first, std::size_t width) const;

  Shape shape_;
  const RowReader* reader_;
  std::string header_;
  std::vector<std::string> names_;
  std::vector<NamedValue> others_;
  char separator_ = 0;
  std::size_t columns_ = 0;
  /// The position's columns.
  std::size_t first_ = 0;
  std::size_t width_ = 0;
};

}  // namespace noughts
