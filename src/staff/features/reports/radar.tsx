import type { ReactNode } from 'react';
import type { Profile, ProfileScale } from '../../../domain/scoring/profile.ts';
import { shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import classes from './charts.module.css';
import { reports } from './messages.ts';

export const minRadarScales = 3;

const radius = 130;
const fontSize = 14;
const labelRadius = radius + 14;
// Labels are cut to this length, which fits the shipped packs' names. The bars below give longer names in full.
const maxLabelLength = 7;

function shortened(name: string): string {
  const characters = [...name];
  return characters.length > maxLabelLength ? `${characters.slice(0, maxLabelLength - 1).join('')}…` : name;
}

function anchorAt(x: number): 'start' | 'middle' | 'end' {
  if (Math.abs(x) < 1) return 'middle';
  return x > 0 ? 'start' : 'end';
}

export function Radar({ scales, axis }: Pick<Profile, 'scales' | 'axis'>): ReactNode {
  // Scales are placed clockwise from the top.
  function pointAt(index: number, distance: number): { x: number; y: number } {
    const angle = (2 * Math.PI * index) / scales.length;
    return { x: distance * Math.sin(angle), y: -distance * Math.cos(angle) };
  }

  function outline(scoreOf: (scale: ProfileScale) => number): string {
    return scales
      .map((scale, index) => pointAt(index, radius * shareOfAxis(axis, scoreOf(scale))))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  }

  const longestLabel = Math.max(...scales.map((scale) => [...shortened(scale.name)].length));
  const halfWidth = labelRadius + longestLabel * fontSize;
  const halfHeight = labelRadius + 1.5 * fontSize;
  const viewBox = [-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight].join(' ');
  const name = reports.radarName(scales.map((scale) => `${scale.name} ${scale.score.toFixed(1)}`));

  return (
    <svg role="img" aria-label={name} viewBox={viewBox} fontSize={fontSize} className={classes.radar}>
      {ticksOf(axis).map((tick) => (
        <polygon
          key={tick}
          points={outline(() => tick)}
          className={tick === axis.reference ? classes.mean : classes.grid}
        />
      ))}
      {scales.map((scale, index) => {
        const end = pointAt(index, radius);
        const label = pointAt(index, labelRadius);
        return (
          <g key={scale.id}>
            <line x2={end.x} y2={end.y} className={classes.grid} />
            <text x={label.x} y={label.y * 1.04} textAnchor={anchorAt(label.x)} dominantBaseline="central">
              {shortened(scale.name)}
            </text>
          </g>
        );
      })}
      <polygon points={outline((scale) => scale.score)} className={classes.shape} />
      {scales.map(({ id, score }, index) => {
        const { x, y } = pointAt(index, radius * shareOfAxis(axis, score));
        return <circle key={id} cx={x} cy={y} r={3.5} className={classes.point} />;
      })}
    </svg>
  );
}
