//! Tests of restaurant.
