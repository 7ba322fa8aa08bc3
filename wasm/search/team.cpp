#include "search/team.hpp"

#include <atomic>
#include <mutex>

#include "search/workspace/workspace.hpp"

namespace noughts {
namespace {

/// Anything quicker is found again at little cost.
constexpr std::uint64_t kWorkWorthKeeping = 64;
/// With each this many entries that wait for a member, a further one must have taken twice the work.
constexpr std::size_t kBacklogStep = 256;
constexpr std::size_t kCacheLine = 64;

static_assert(sizeof(PackedEntry) == Team::kEntryBytes);

}  // namespace

struct Team::Shared {
  std::vector<std::unique_ptr<Member>> members;
  alignas(kCacheLine) std::array<std::atomic<std::uint8_t>, 1 << 16> visitors{};
};

/// Each has a table of its own, since locks and cache lines that pass between cores would cost more than the copies.
class alignas(kCacheLine) Team::Member final : public Teamwork {
 public:
  Member(Shared& team, SolverOptions options, int rank, int size)
      : team_(team), solver_(options), rank_(rank), least_work_(kWorkWorthKeeping * (size - 1)) {
    if (size > 1) table().join(*this);
  }

  Solver& solver() { return solver_; }
  Table& table() { return solver_.workspace().table(); }
  int rank() const override { return rank_; }

  void offer(const PackedEntry& entry, std::uint64_t work) override {
    if (work >= least_work_) outbox_.push_back(entry);
  }
  void exchange() override {
    for (const auto& other : team_.members) {
      if (other.get() != this && !outbox_.empty()) other->receive(outbox_);
    }
    outbox_.clear();
    {
      const std::lock_guard lock(mutex_);
      received_.swap(inbox_);
    }
    table().merge(received_);
    received_.clear();
  }
  void count_visitors(std::uint16_t tag, int change) override {
    team_.visitors[tag].fetch_add(static_cast<std::uint8_t>(change), std::memory_order_relaxed);
  }
  bool is_visited(std::uint16_t tag) const override { return team_.visitors[tag].load(std::memory_order_relaxed) != 0; }

 private:
  void receive(const std::vector<PackedEntry>& entries) {
    const std::lock_guard lock(mutex_);
    for (const PackedEntry& entry : entries) {
      if (Table::work_of(entry) >> (inbox_.size() / kBacklogStep) != 0) inbox_.push_back(entry);
    }
  }

  Shared& team_;
  Solver solver_;
  int rank_;
  /// It rises with the team's size, so that a table never fills with the others' entries.
  std::uint64_t least_work_;
  std::vector<PackedEntry> outbox_;
  std::vector<PackedEntry> received_;
  alignas(kCacheLine) std::mutex mutex_;
  std::vector<PackedEntry> inbox_;
};

Team::Team(SolverOptions options, int size) : shared_(std::make_unique<Shared>()) {
  options.memory_bytes /= size;
  for (int rank = 0; rank < size; ++rank)
    shared_->members.push_back(std::make_unique<Member>(*shared_, options, rank, size));
}
Team::~Team() = default;

Solver& Team::member(int index) { return shared_->members[index]->solver(); }

void Team::save(const std::function<void(std::string_view)>& write) {
  Member& first = *shared_->members.front();
  first.exchange();
  first.table().for_each_packed(kWorkWorthKeeping, [&](const PackedEntry& entry) {
    write({entry.data(), entry.size()});
  });
}

void Team::restore(std::string_view entries) {
  for (PackedEntry entry; entries.size() >= entry.size(); entries.remove_prefix(entry.size())) {
    entries.copy(entry.data(), entry.size());
    for (const auto& member : shared_->members) member->table().merge({&entry, 1});
  }
}

}  // namespace noughts
