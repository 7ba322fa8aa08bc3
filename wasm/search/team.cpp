#include "search/team.hpp"

#include <atomic>
#include <deque>
#include <mutex>

#include "search/workspace/workspace.hpp"

namespace noughts {
namespace {

/// Enough that threads seldom want the same one.
constexpr std::size_t kShards = 16;
/// A table grows by pages of this size.
constexpr std::size_t kPageBytes = std::size_t{2} << 20;
/// Anything quicker is found again at little cost.
constexpr std::uint64_t kWorkWorthSaving = 64;

static_assert(sizeof(Table::Packed) == Team::kEntryBytes);

struct alignas(64) Shard {
  explicit Shard(std::size_t bytes) : table(bytes) {}

  std::mutex mutex;
  Table table;
};

}  // namespace

class Team::Shared final : public Teamwork {
 public:
  Shared(SolverOptions options, int size) : last_shard_(size == 1 ? 0 : kShards - 1) {
    std::size_t bytes = options.memory_bytes / (last_shard_ + 1);
    if (bytes > kPageBytes) bytes -= bytes % kPageBytes;
    while (shards.size() <= last_shard_) shards.emplace_back(bytes);
    while (std::ssize(members) < size) members.emplace_back(options).workspace().table().join(*this);
  }

  bool find(const Key& key, Record& record) override {
    Shard& shard = shard_of(key);
    const std::lock_guard lock(shard.mutex);
    return shard.table.find(key, record);
  }
  void store(const Key& key, const Record& record, std::uint64_t work) override {
    Shard& shard = shard_of(key);
    const std::lock_guard lock(shard.mutex);
    shard.table.store(key, record, work);
  }
  void count_visitors(std::uint16_t tag, int change) override {
    visitors_[tag].fetch_add(static_cast<std::uint8_t>(change), std::memory_order_relaxed);
  }
  bool is_visited(std::uint16_t tag) const override { return visitors_[tag].load(std::memory_order_relaxed) != 0; }

  std::deque<Shard> shards;
  std::deque<Solver> members;

 private:
  Shard& shard_of(const Key& key) {
    return shards[(key.attacker + 3 * key.defender) * 0xA24BAED4963EE407 >> 56 & last_shard_];
  }

  std::size_t last_shard_;
  std::array<std::atomic<std::uint8_t>, 1 << 16> visitors_{};
};

Team::Team(SolverOptions options, int size) : shared_(std::make_unique<Shared>(options, size)) {}
Team::~Team() = default;

Solver& Team::member(int index) { return shared_->members[index]; }

void Team::save(const std::function<void(std::string_view)>& write) {
  for (Shard& shard : shared_->shards) {
    const std::lock_guard lock(shard.mutex);
    shard.table.for_each_packed(kWorkWorthSaving, [&](const Table::Packed& entry) {
      write({entry.data(), entry.size()});
    });
  }
}

void Team::restore(std::string_view entries) {
  for (Table::Packed entry; entries.size() >= entry.size(); entries.remove_prefix(entry.size())) {
    entries.copy(entry.data(), entry.size());
    Table::unpack(entry,
                  [&](const Key& key, const Record& record, std::uint64_t work) { shared_->store(key, record, work); });
  }
}

}  // namespace noughts
