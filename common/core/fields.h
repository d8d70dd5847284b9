#pragma once

#include "common/core/maths/geometry.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace petka {

/// Thrown for a saved state that lacks a field, or that holds a value which play cannot lead to.
class ImpossibleState : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A node of the JSON in which a model's state is saved. A model names its fields and their limits once, in
/// `void fields(Fields saved)`, and that function both saves and loads it:
///
///     saved["health"].number(health, 0, 100);
///
/// Loading a value outside its limits throws ImpossibleState. The limits have to allow every value that play
/// can reach, and yet keep the rules' arithmetic from overflowing.
class Fields {
public:
    /// The default limit on a saved point's coordinates, low enough that squaring one cannot overflow.
    static constexpr Fixed kFarthest = 5000;

    static std::string save(const std::function<void(Fields)>& model);
    static void load(const std::string& state, const std::function<void(Fields)>& model);

    bool loading() const { return loading_; }
    Fields operator[](const char* name) const;

    void number(int& value, int low, int high) const;
    void number(Fixed& value, Fixed low, Fixed high) const;
    void bits(std::uint64_t& value) const;
    void flag(bool& value) const;
    void text(std::string& value) const;
    /// Saves or loads a point whose coordinates both lie within `farthest` of 0.
    void point(Vec& value, Fixed farthest = kFarthest) const;
    /// While loading, throws ImpossibleState unless `holds`. Use it for limits that involve several fields.
    void require(bool holds) const;

    /// Saves or loads an enumerator by its name. `names` are in the order of the enumeration.
    template <typename Enum>
    void choice(Enum& value, std::initializer_list<std::string_view> names) const {
        value = static_cast<Enum>(indexAmong(static_cast<std::size_t>(value), {names.begin(), names.size()}));
    }
    template <typename Enum, std::size_t kCount>
    void choice(Enum& value, const std::array<std::string_view, kCount>& names) const {
        value = static_cast<Enum>(indexAmong(static_cast<std::size_t>(value), names));
    }

    /// Saves or loads `value`, which points to an element of `all`, as that element's `id`.
    template <typename Row>
    void row(const Row*& value, std::span<const Row* const> all) const {
        std::vector<std::string_view> ids;
        std::size_t index = 0;
        for (const Row* each : all) {
            index = each == value ? ids.size() : index;
            ids.push_back(each->id);
        }
        value = all[indexAmong(index, ids)];
    }

    /// Saves or loads an optional value, calling `each(Value&, Fields)` if there is one.
    template <typename Value, typename Each>
    void optional(std::optional<Value>& value, Each each) const {
        if (!present(value.has_value()))
            value.reset();
        else
            std::invoke(each, value ? *value : value.emplace(), *this);
    }

    template <typename Value, typename Each = decltype(&Value::fields)>
    void list(std::vector<Value>& values, std::size_t most, Each each = &Value::fields) const {
        values.resize(length(values.size(), 0, most));
        elements(values, each);
    }

    /// Saves or loads a list of fixed length. Loading requires as many elements as `values` already has.
    template <typename Values, typename Each>
    void array(Values& values, Each each) const {
        length(values.size(), values.size(), values.size());
        elements(values, each);
    }

private:
    Fields(nlohmann::json& node, const char* name, bool loading)
        : node_(&node), name_(name), loading_(loading) {}

    std::int64_t integer(std::int64_t value, std::int64_t low, std::int64_t high) const;
    std::size_t indexAmong(std::size_t index, std::span<const std::string_view> names) const;
    bool present(bool has) const;
    std::size_t length(std::size_t size, std::size_t least, std::size_t most) const;
    Fields element(std::size_t index) const;

    template <typename Values, typename Each>
    void elements(Values& values, Each each) const {
        for (std::size_t index = 0; index < values.size(); ++index)
            std::invoke(each, values[index], element(index));
    }

    nlohmann::json* node_;
    const char* name_;
    bool loading_;
};

/// Returns a model's fields as JSON. The model is copied, since `fields` cannot be const.
std::string stateOf(auto model) {
    return Fields::save([&](Fields saved) { model.fields(saved); });
}

/// Loads the JSON from `stateOf` into a model. Throws ImpossibleState.
void loadState(auto& model, const std::string& state) {
    Fields::load(state, [&](Fields saved) { model.fields(saved); });
}

} // namespace petka
