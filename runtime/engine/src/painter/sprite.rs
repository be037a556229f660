//! One picture on an atlas page that the host has loaded as a texture.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Pos2, Rect, Shape, TextureId, Vec2};

/// Where a picture's pixels are, and how they sit in the picture as the artist drew it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// The atlas page.
    pub texture: TextureId,
    /// The part of the page that the pixels cover, from 0 to 1.
    pub uv: Rect,
    /// Whether they are stored turned a quarter clockwise.
    pub rotated: bool,
    /// The picture's size on the game's screen, with the clear margin that was trimmed away.
    pub size: Vec2,
    /// The part of `size` that was left after trimming.
    pub trimmed: Rect,
}

impl Sprite {
    /// A picture that is stored upright and untrimmed.
    pub fn new(texture: TextureId, uv: Rect, size: Vec2) -> Self {
        Self { texture, uv, rotated: false, size, trimmed: Rect::from_min_size(Pos2::ZERO, size) }
    }

    /// The whole picture stretched over `rect`. A `rect` whose left and right are swapped mirrors it.
    pub fn shape(&self, rect: Rect, tint: Color32) -> Shape {
        let corners = |r: Rect| [r.left_top(), r.right_top(), r.right_bottom(), r.left_bottom()];
        let mut uvs = corners(self.uv);
        if self.rotated {
            uvs.rotate_left(1);
        }
        let stretch = rect.size() / self.size.max(Vec2::splat(f32::EPSILON));
        let mut mesh = Mesh::with_texture(self.texture);
        for (corner, uv) in corners(self.trimmed).into_iter().zip(uvs) {
            let pos = rect.min + corner.to_vec2() * stretch;
            mesh.vertices.push(Vertex { pos, uv, color: tint });
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(0, 2, 3);
        mesh.into()
    }
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    fn first_corner(rotated: bool, rect: Rect) -> Vertex {
        let sprite = Sprite {
            texture: TextureId::User(1),
            uv: Rect::from_min_max(Pos2::ZERO, pos2(0.5, 0.25)),
            rotated,
            size: vec2(10.0, 20.0),
            trimmed: Rect::from_min_max(pos2(2.0, 4.0), pos2(10.0, 20.0)),
        };
        let Shape::Mesh(mesh) = sprite.shape(rect, Color32::WHITE) else { panic!("not a mesh") };
        mesh.vertices[0]
    }

    #[test]
    fn a_rotated_frame_has_its_top_left_at_the_top_right_of_the_page() {
        let corner = first_corner(true, Rect::from_min_size(Pos2::ZERO, vec2(20.0, 40.0)));
        assert_eq!((corner.pos, corner.uv), (pos2(4.0, 8.0), pos2(0.5, 0.0)));
    }

    #[test]
    fn mirroring_moves_the_trimmed_margin_to_the_other_side() {
        let corner = first_corner(false, Rect::from_min_max(pos2(10.0, 0.0), pos2(0.0, 20.0)));
        assert_eq!((corner.pos, corner.uv), (pos2(8.0, 4.0), Pos2::ZERO));
    }
}
