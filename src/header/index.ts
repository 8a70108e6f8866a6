'use client';
export { ScreenHeader, type ScreenHeaderProps } from './header.tsx';
