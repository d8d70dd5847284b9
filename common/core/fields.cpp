#include "common/core/fields.h"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

namespace petka {

using Json = nlohmann::json;

std::string Fields::save(const std::function<void(Fields)>& model) {
    Json state = Json::object();
    model({state, "state", false});
    return state.dump();
}

void Fields::load(const std::string& state, const std::function<void(Fields)>& model) {
    Json parsed = Json::parse(state, nullptr, false);
    model({parsed, "state", true});
}

Fields Fields::operator[](const char* name) const {
    Fields(*node_, name, loading_).require(node_->contains(name));
    return {(*node_)[name], name, loading_};
}

void Fields::require(bool holds) const {
    if (loading_ && !holds)
        throw ImpossibleState(name_);
}

std::int64_t Fields::integer(std::int64_t value, std::int64_t low, std::int64_t high) const {
    if (!loading_)
        *node_ = value;
    require(node_->is_number_integer() &&
            (!node_->is_number_unsigned() || std::in_range<std::int64_t>(node_->get<std::uint64_t>())));
    const auto read = node_->get<std::int64_t>();
    require(read >= low && read <= high);
    return read;
}

void Fields::number(int& value, int low, int high) const {
    value = static_cast<int>(integer(value, low, high));
}

void Fields::number(Fixed& value, Fixed low, Fixed high) const {
    value = Fixed::fromParts(integer(value.parts(), low.parts(), high.parts()));
}

void Fields::bits(std::uint64_t& value) const {
    if (!loading_)
        *node_ = value;
    require(node_->is_number_unsigned());
    value = node_->get<std::uint64_t>();
}

void Fields::flag(bool& value) const {
    if (!loading_)
        *node_ = value;
    require(node_->is_boolean());
    value = node_->get<bool>();
}

void Fields::text(std::string& value) const {
    if (!loading_)
        *node_ = value;
    require(node_->is_string());
    value = node_->get<std::string>();
}

void Fields::point(Vec& value, Fixed farthest) const {
    (*this)["x"].number(value.x, -farthest, farthest);
    (*this)["y"].number(value.y, -farthest, farthest);
}

std::size_t Fields::indexAmong(std::size_t index, std::span<const std::string_view> names) const {
    if (!loading_)
        *node_ = names[index];
    require(node_->is_string());
    const auto found = std::ranges::find(names, node_->get_ref<const std::string&>());
    require(found != names.end());
    return found - names.begin();
}

bool Fields::present(bool has) const {
    return loading_ ? !node_->is_null() : has;
}

std::size_t Fields::length(std::size_t size, std::size_t least, std::size_t most) const {
    if (!loading_)
        *node_ = Json::array_t(size);
    require(node_->is_array() && node_->size() >= least && node_->size() <= most);
    return node_->size();
}

Fields Fields::element(std::size_t index) const {
    return {(*node_)[index], name_, loading_};
}

} // namespace petka
