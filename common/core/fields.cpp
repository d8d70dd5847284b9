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
    Fields(*place_, name, loading_).require(place_->contains(name));
    return {(*place_)[name], name, loading_};
}

bool Fields::has(const char* name) const {
    return !loading_ || place_->contains(name);
}

void Fields::require(bool holds) const {
    if (loading_ && !holds)
        throw ImpossibleState(name_);
}

std::int64_t Fields::integer(std::int64_t value, std::int64_t low, std::int64_t high) const {
    if (!loading_)
        *place_ = value;
    require(place_->is_number_integer() &&
            (!place_->is_number_unsigned() || std::in_range<std::int64_t>(place_->get<std::uint64_t>())));
    const auto read = place_->get<std::int64_t>();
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
        *place_ = value;
    require(place_->is_number_unsigned());
    value = place_->get<std::uint64_t>();
}

void Fields::flag(bool& value) const {
    if (!loading_)
        *place_ = value;
    require(place_->is_boolean());
    value = place_->get<bool>();
}

void Fields::text(std::string& value) const {
    if (!loading_)
        *place_ = value;
    require(place_->is_string());
    value = place_->get<std::string>();
}

void Fields::point(Vec& value, Fixed farthest) const {
    (*this)["x"].number(value.x, -farthest, farthest);
    (*this)["y"].number(value.y, -farthest, farthest);
}

std::size_t Fields::indexAmong(std::size_t index, std::span<const std::string_view> names) const {
    if (!loading_)
        *place_ = names[index];
    require(place_->is_string());
    const auto found = std::ranges::find(names, place_->get_ref<const std::string&>());
    require(found != names.end());
    return found - names.begin();
}

bool Fields::present(bool has) const {
    return loading_ ? !place_->is_null() : has;
}

std::size_t Fields::length(std::size_t size, std::size_t least, std::size_t most) const {
    if (!loading_)
        *place_ = Json::array_t(size);
    require(place_->is_array() && place_->size() >= least && place_->size() <= most);
    return place_->size();
}

Fields Fields::element(std::size_t index) const {
    return {(*place_)[index], name_, loading_};
}

} // namespace petka
