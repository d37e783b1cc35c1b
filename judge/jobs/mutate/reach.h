#pragma once

#include <map>
#include <span>

#include "jobs/mutate/mutant_builder.h"
#include "jobs/mutate/screening.h"
#include "jobs/stress/input_tester.h"

namespace judge {

/// Finds out which statements of the reference each input reaches, with a copy of it that has probes.
class Reach {
public:
    Reach(const InputTester& tester, const MutantBuilder& builder, const std::string& source,
          const std::vector<Mutation>& mutations);

    /// Runs that copy on each, and fills in what it shows. If it fails where the reference does not, other than by a
    /// limit, nothing is known from then on.
    void measure(std::span<Trial> trials);

    bool is_known() const { return probed_ != nullptr; }
    /// It is false only if the mutant is sure to run as the reference does.
    bool may_affect(const Mutation& mutation, const Trial& trial) const;
    bool is_reached(const Mutation& mutation, std::span<const Trial> trials) const;

    /// The probes went into this text, which has the offsets of the source.
    const std::string& instrumentable() const { return instrumentable_; }
    const Outline& outline() const { return outline_; }

private:
    void build_with_probes(const MutantBuilder& builder, const std::vector<Mutation>& mutations);
    /// Returns whether the copy can still be trusted.
    bool measure(Worker& worker, const Evaluator& probed, Trial& trial) const;

    const InputTester& tester_;
    bool can_screen_;
    std::string instrumentable_;
    Outline outline_;
    std::map<const Statement*, std::size_t> probes_;
    MutantBuilder::Built probed_;
};

}  // namespace judge
